import { useReducer } from "preact/hooks";
import { keys } from "../../app/keys";
import { go, links } from "../../app/route";
import { useAction } from "../../app/useAction";
import type { LeaguePlayer, LeagueSeat } from "../../protocol";
import { HOST } from "../../series/api";
import { Fellow } from "../../series/Fellow";
import { Invitation } from "../../setup/people/Invitation";
import { linkTo, outsideUrl } from "../../setup/people/reach";
import { ShareLink } from "../../setup/people/ShareLink";
import { confirmFirst } from "../../ui/ConfirmDialog";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { leagues } from "../api";
import type { Season } from "../season";
import { SeatField } from "./SeatField";

const HANDED = {
  you: "You will play it on this screen.",
  friend: "It will wait for a friend, who takes it by the invitation.",
  bot: "A bot will play its games, spend its gold and rebuild its deck, starting at once.",
  paper: "It will be played with real cards, and you will enter its results.",
};

function Seats({ season }: { season: Season }) {
  const { run, error } = useAction();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  function change({ id, name, played_by }: LeaguePlayer, wanted: Partial<LeagueSeat>) {
    const send = () => season.deeds.reseat(id, { name, played_by, ...wanted });
    if (!wanted.played_by) return run(send);
    redraw(null); // The list shows the old choice until the new one is agreed.
    confirmFirst({
      title: `Hand over the seat of ${name}?`,
      text: HANDED[wanted.played_by],
      verb: "Hand it over",
      act: send,
    });
  }
  return (
    <>
      <h3>Seats</h3>
      <p class="muted">A seat keeps its cards, gold and results, whoever plays it.</p>
      <ul class="seat-fields">
        {season.players.map((player, at) => (
          <SeatField
            key={player.id}
            number={at + 1}
            seat={player}
            onChange={(wanted) => change(player, wanted)}
          />
        ))}
      </ul>
      <Failure text={error} />
    </>
  );
}

function OwnPlace({ season }: { season: Season }) {
  const { id, key, you, holdings } = season;
  const { run, error } = useAction();
  const free = season.players.filter((each) => each.played_by === "friend" && !each.fellow);
  const leave = () =>
    confirmFirst({
      title: "Leave this league?",
      text: "A bot takes over your seat, with its cards and gold. Your link stops working.",
      verb: "Leave",
      async act() {
        await season.deeds.leave(you);
        keys.keepSeat(id, "");
        go(links.home);
      },
    });
  return (
    <>
      <ShareLink
        label="Your own link"
        link={linkTo(leagues.link(id, key))}
        scannable={Boolean(outsideUrl.value)}
      >
        <p>Your own link, for another device. Whoever opens it plays your seat.</p>
      </ShareLink>
      <Failure text={error} />
      <div class="button-row">
        {holdings.length === 0 &&
          free.map((seat) => (
            <button
              key={seat.id}
              type="button"
              class="button primary"
              onClick={() =>
                run(() => season.deeds.reseat(seat.id, { played_by: "you", name: "" }))
              }
            >
              Take the seat of {seat.name}
            </button>
          ))}
        <button type="button" class="button" onClick={leave}>
          Leave the league
        </button>
      </div>
    </>
  );
}

export function PlayersDialog({ season, onClose }: { season: Season; onClose: () => void }) {
  const { id, invitation, host } = season;
  const friends = season.fellows.filter((fellow) => fellow.id !== HOST);
  const partOf = (fellow: string) =>
    season.players.some((player) => player.fellow === fellow) ? "has a seat" : "looks on";
  return (
    <Dialog title="Players" class="fellows" onClose={onClose}>
      {host ? (
        <Invitation invitation={invitation} link={leagues.link(id, invitation)} />
      ) : (
        <OwnPlace season={season} />
      )}
      <ul class="fellow-list">
        {friends.map((fellow) => (
          <Fellow
            key={fellow.id}
            fellow={fellow}
            part={partOf(fellow.id)}
            leaving="A bot takes over their seat, with its cards and gold."
            deeds={host ? season.deeds : undefined}
          />
        ))}
      </ul>
      {host && <Seats season={season} />}
    </Dialog>
  );
}

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { keys, ownName } from "../../app/keys";
import { goInstead, links } from "../../app/route";
import { useAction } from "../../app/useAction";
import { DeckPicker } from "../../builder/picker/DeckPicker";
import { type Medium, PaperChoice } from "../../paper/PaperChoice";
import type { Attendance, DeckChoice, SeatInfo } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { Segments } from "../../ui/Segments";
import { NameField } from "../NameField";
import { people } from "./api";
import { TablePoster } from "./TablePoster";
import { useAttendance } from "./useAttendance";
import "./people.css";

const WATCH = "Watch";

/** Before a game, one empty player's seat is as good as another, so they make one choice. */
function choicesAt({ seats, table }: Attendance): Map<string, SeatInfo | null> {
  const choices = new Map<string, SeatInfo | null>();
  for (const seat of seats.filter(({ free }) => free)) {
    let label = table.waiting ? "Play" : `Take over ${table.players[seat.number] ?? seat.deck}`;
    if (seat.role) label = `Be the ${seat.role.toLowerCase()}`;
    if (seat.person && seat.person !== "host") label = `Come back as ${seat.name}`;
    if (!choices.has(label)) choices.set(label, seat);
  }
  return choices.set(WATCH, null);
}

function JoinForm({ attendance, invitation }: { attendance: Attendance; invitation: string }) {
  const { table, decks } = attendance;
  const choices = choicesAt(attendance);
  const [chosen, setChosen] = useState([...choices.keys()][0] ?? WATCH);
  const [typed, setTyped] = useState<string>();
  const seat = choices.get(chosen);
  const [deck, setDeck] = useState<DeckChoice>({
    deck: decks[(seat?.number ?? 0) % decks.length] ?? "",
    deck_list: "",
  });
  const [medium, setMedium] = useState<Medium>({ paper: false });
  const { run, busy, error } = useAction();
  const returning = seat?.person && seat.person !== "host";
  const name = typed ?? (returning ? seat.name : ownName.get());
  const bringsDeck = Boolean(table.waiting && seat?.deck && !returning);
  const present = [...attendance.seats, ...attendance.spectators].flatMap((one) => one.name || []);

  const join = (event: Event) => {
    event.preventDefault();
    run(async () => {
      if (seat === undefined) throw new Error("Someone has just taken that seat. Choose again.");
      const { paper, unlisted } = medium;
      const brought = bringsDeck && !(paper && unlisted) ? deck : null;
      const wanted = {
        name,
        seat: seat?.number ?? null,
        deck: brought,
        paper: bringsDeck && paper,
      };
      keys.keepSeat(table.id, (await people.join(invitation, wanted)).key);
      ownName.set(name);
      goInstead(links.table(table.id));
    });
  };

  return (
    <form class="setup-form" onSubmit={join}>
      <TablePoster table={table} eyebrow="You are invited to">
        <p class="muted">
          With {new Intl.ListFormat("en").format(new Set(present))}.{" "}
          {!table.waiting && `${table.status}.`}
        </p>
      </TablePoster>
      <div class="setup-choices">
        <div class="panel seat-picker">
          <NameField value={name} onChange={setTyped} />
          <Segments
            label="How to join"
            options={Object.fromEntries([...choices.keys()].map((label) => [label, label]))}
            value={chosen}
            onChange={setChosen}
          />
          {choices.size === 1 && <p>No seat is free just now, but you can watch and chat.</p>}
        </div>
        {bringsDeck && (
          <section class="panel seat-picker">
            <h2>Your deck</h2>
            <PaperChoice value={medium} onChange={setMedium}>
              <DeckPicker
                own
                suggested={decks}
                format={table.format}
                value={deck}
                onChange={setDeck}
              />
            </PaperChoice>
          </section>
        )}
        <div class="setup-start">
          <Failure text={error} />
          <button type="submit" class="button primary large" disabled={busy}>
            Join the table
          </button>
        </div>
      </div>
    </form>
  );
}

export function Join({ invitation }: { invitation: string }) {
  useLayoutEffect(() => {
    keys.holdInvitation(invitation);
    return () => keys.holdInvitation("");
  }, []);
  const { attendance, error } = useAttendance(() => people.invitation(invitation));
  const id = attendance?.table.id;
  useEffect(() => {
    // One who opens the invitation a second time goes to the seat that they have.
    if (!id || !keys.seat(id)) return;
    people.at(id).then(
      () => goInstead(links.table(id)),
      (failure) => failure.status === 403 && keys.keepSeat(id, ""),
    );
  }, [id]);
  if (!attendance && !error) return null;
  return (
    <Page class={attendance ? "setup" : "notice-page"} format={attendance?.table.format}>
      {!attendance && <h1>An invitation</h1>}
      <Failure text={error} />
      {attendance && <JoinForm attendance={attendance} invitation={invitation} />}
    </Page>
  );
}

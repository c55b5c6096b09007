import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { BoutInfo } from "../../protocol";
import { Failure } from "../../ui/Failure";
import type { Part } from "../dialogs";
import { CardNames } from "../pieces";
import { lostAntes, type Season } from "../season";
import { PlayerFilter } from "./Filter";

function told(season: Season, bout: BoutInfo): string {
  const { winner, players, quest } = bout;
  if (bout.status === "playing") return `${season.titleOf(bout)}, under way`;
  if (winner !== null) return `${season.nameOf(winner)} beat ${season.rivalOf(bout, winner)}`;
  const names = players.map(season.nameOf).join(" and ");
  return quest ? `${names} fell to ${quest}` : `${names} drew`;
}

/** Every game, the latest first. */
export function Results({ season, open }: Part) {
  const [seat, setSeat] = useState<number | null>(null);
  const { run, error } = useAction();
  const bouts = season.bouts.filter(
    ({ status, players }) => status !== "waiting" && (seat === null || players.includes(seat)),
  );
  const line = (bout: BoutInfo) => {
    const lost = bout.status === "over" ? lostAntes(bout).map(({ name }) => name) : [];
    const paid = bout.players.filter((_, at) => bout.bids[at]).map(season.nameOf);
    const words = told(season, bout);
    return (
      <li key={bout.id}>
        <span class="muted">{bout.kind === "showdown" ? "Showdown" : `Round ${bout.round}`}</span>
        <span>
          {words}
          {lost.length > 0 && (bout.quest ? " and lost " : " and took ")}
          <CardNames season={season} names={lost} />
          {paid.length > 0 && <span class="muted"> ({paid.join(" and ")} bid)</span>}
        </span>
        {bout.table && (
          <button type="button" class="link" onClick={() => run(() => season.goToTable(bout))}>
            {bout.status === "over" ? "Replay" : "Watch"}
            <span class="spoken">: {words}</span>
          </button>
        )}
        {bout.on_paper && season.host && (
          <button
            type="button"
            class="link"
            onClick={() => open({ kind: "result", bout: bout.id })}
          >
            Correct<span class="spoken">: {words}</span>
          </button>
        )}
      </li>
    );
  };
  return (
    <>
      <PlayerFilter season={season} value={seat} onChange={setSeat} />
      <Failure text={error} />
      {bouts.length === 0 && <p class="muted">No game has been played yet.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <ul class="scrolls results" tabIndex={0} aria-label="Games">
        {bouts.toReversed().map(line)}
      </ul>
    </>
  );
}

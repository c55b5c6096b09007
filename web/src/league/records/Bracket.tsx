import type { TieInfo } from "../../protocol";
import { PlayerName } from "../pieces";
import type { Season } from "../season";

const LAST_STAGES = ["Final", "Semi-finals", "Quarter-finals", "First round"];

function Tie({ season, tie }: { season: Season; tie: TieInfo }) {
  return (
    <li class="tie">
      {tie.players.map((seat, at) => (
        <p key={seat} data-out={tie.winner !== null && tie.winner !== seat}>
          <PlayerName player={season.player(seat)} />
          <strong>
            {tie.players.length === 1 ? "Bye" : tie.wins[at]}
            {tie.winner === seat && " ✓"}
          </strong>
        </p>
      ))}
    </li>
  );
}

/** Each stage is drawn when the last is over, so those to come are shown empty. */
export function Bracket({ season }: { season: Season }) {
  const stages = Math.ceil(Math.log2(season.players.length));
  return (
    <ol class="bracket" aria-label="Bracket">
      {Array.from({ length: stages }, (_, at) => {
        const ties = season.ties.filter(({ stage }) => stage === at + 1);
        return (
          <li key={at}>
            <h3>{LAST_STAGES[stages - at - 1]}</h3>
            <ul>
              {ties.map((tie) => (
                <Tie key={`${tie.players}`} season={season} tie={tie} />
              ))}
              {ties.length === 0 && <li class="tie undrawn">To be drawn</li>}
            </ul>
          </li>
        );
      })}
    </ol>
  );
}

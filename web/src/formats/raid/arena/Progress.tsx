import tick from "icon:check-mark";
import swords from "icon:crossed-swords";
import crown from "icon:crowned-skull";
import skull from "icon:daemon-skull";
import { Art } from "../../../cards/Art";
import { Mention } from "../../../cards/Mention";
import type { RaidBoard } from "../../../protocol";
import { Icon } from "../../../ui/Icon";
import { ScoresButton } from "../scores/ScoresButton";

function stageOf({ pre_raid, beaten, fights }: RaidBoard): string {
  if (pre_raid && pre_raid.turn > pre_raid.turns) return "The boss draws near";
  if (pre_raid)
    return pre_raid.turn ? `Pre-raid ${pre_raid.turn} of ${pre_raid.turns}` : "Pre-raid";
  if (beaten.length === fights) return "The raid is won";
  return beaten.length + 1 === fights ? "Final fight" : `Fight ${beaten.length + 1} of ${fights}`;
}

function Fight({ board, at }: { board: RaidBoard; at: number }) {
  const beaten = board.beaten[at];
  const here = !board.pre_raid && at === board.beaten.length;
  const ahead = at + 1 === board.fights ? crown : skull;
  const label = `Fight ${at + 1}: ${beaten ? `${beaten}, beaten` : here ? "under way" : "to come"}`;
  return (
    <li title={label} data-beaten={Boolean(beaten)} aria-current={here ? "step" : undefined}>
      <Icon of={beaten ? tick : here ? swords : ahead} />
      <span class="spoken">{label}</span>
    </li>
  );
}

/** How far the raid has come, and what is next. */
export function Progress({ board }: { board: RaidBoard }) {
  return (
    <div class="raid-progress">
      <strong>{stageOf(board)}</strong>
      <ol aria-label="Fights">
        {Array.from({ length: board.fights }, (_, at) => (
          <Fight key={at} board={board} at={at} />
        ))}
      </ol>
      {board.truce && <span class="standing">No combat until the DM's turn</span>}
      <ScoresButton />
      {!board.pre_raid && board.coming.length > 0 && (
        <p class="next-boss">
          Next
          {board.coming.map(({ card, power, hit_points }) => (
            <Mention key={card.name} card={card} class="next-boss-card">
              <Art card={card} />
              <span aria-hidden="true">{card.name}</span>
              <small>
                {power}/{hit_points}
              </small>
            </Mention>
          ))}
        </p>
      )}
    </div>
  );
}

import type { DividePrompt } from "../../protocol";
import { Stepper } from "../../ui/Stepper";
import { picks } from "../state/draft";
import { nameOf } from "../state/game";
import { Subject } from "./Subject";

/** What one share has gained beyond the total is taken from the others, the last first. */
function rebalanced(asked: DividePrompt, wanted: readonly number[], kept: number): number[] {
  let excess = wanted.reduce((sum, share) => sum + share, -asked.total);
  const shares = [...wanted];
  for (const [at, share] of [...wanted.entries()].toReversed()) {
    const taken = at === kept ? 0 : Math.max(0, Math.min(excess, share - asked.least));
    shares[at] = share - taken;
    excess -= taken;
  }
  return shares;
}

export function DivideForm({ asked }: { asked: DividePrompt }) {
  const shares = picks.value;
  const highest = asked.total - asked.least * (shares.length - 1);
  return (
    <ul class="rows">
      {asked.options.map((id, at) => {
        const share = shares[at] ?? 0;
        const lethal = asked.lethal[at];
        return (
          <li key={id}>
            <Subject id={id} detail={lethal ? `${lethal} is lethal` : undefined} />
            <Stepper
              label={nameOf(id)}
              value={share}
              low={asked.least}
              high={highest}
              onChange={(value) => {
                picks.value = rebalanced(asked, shares.with(at, value), at);
              }}
            />
          </li>
        );
      })}
    </ul>
  );
}

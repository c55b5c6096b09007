import type { DividePrompt } from "../../protocol";
import { Stepper } from "../../ui/Stepper";
import { picks } from "../state/draft";
import { nameOf } from "../state/game";
import { Subject } from "./Subject";

export function DivideForm({ asked }: { asked: DividePrompt }) {
  const shares = picks.value;
  const left = shares.reduce((rest, share) => rest - share, asked.total);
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
              high={share + left}
              onChange={(value) => {
                picks.value = shares.with(at, value);
              }}
            />
          </li>
        );
      })}
    </ul>
  );
}

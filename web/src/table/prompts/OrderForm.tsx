import type { OrderPrompt } from "../../protocol";
import { picks } from "../state/draft";
import { nameOf } from "../state/game";
import { Subject } from "./Subject";

const MOVES = [
  { step: -1, word: "Earlier", arrow: "↑" },
  { step: 1, word: "Later", arrow: "↓" },
];

export function OrderForm({ asked }: { asked: OrderPrompt }) {
  const order = picks.value;
  return (
    <ol class="rows">
      {order.map((place, at) => {
        const id = asked.options[place] as number;
        return (
          <li key={place}>
            <b>{at + 1}</b>
            <Subject id={id} detail={asked.labels[place]} />
            {MOVES.map(({ step, word, arrow }) => (
              <button
                key={word}
                type="button"
                class="button"
                aria-label={`${word}: ${nameOf(id)}`}
                disabled={order[at + step] === undefined}
                onClick={() => {
                  picks.value = order.toSpliced(at, 1).toSpliced(at + step, 0, place);
                }}
              >
                {arrow}
              </button>
            ))}
          </li>
        );
      })}
    </ol>
  );
}

import chaos from "mana:chaos";
import planeswalk from "mana:planeswalker";
import { events } from "../../table/state/game";
import { Icon } from "../../ui/Icon";
import "./die.css";

const FACES = ["chaos", "blank", "planeswalk", "blank", "blank", "blank"] as const;
const SYMBOLS = { chaos, planeswalk, blank: undefined };

/** D10. The log says the same, so a screen reader passes this by. */
export function Die() {
  const roll = events.value.find((event) => event.kind === "die_roll");
  if (!roll) return null;
  const front = FACES.indexOf(roll.face);
  return (
    <figure key={roll} class="die-roll" aria-hidden="true" data-face={roll.face}>
      <div class="die">
        {[...FACES.slice(front), ...FACES.slice(0, front)].map((face, at) => {
          const symbol = SYMBOLS[face];
          return <span key={at}>{symbol && <Icon of={symbol} />}</span>;
        })}
      </div>
      <figcaption>{roll.caption}</figcaption>
    </figure>
  );
}

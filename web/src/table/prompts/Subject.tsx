import { Art } from "../../cards/Art";
import { Mention } from "../../cards/Mention";
import { Symbols } from "../../cards/Symbols";
import { nameOf, view } from "../state/game";

/** The card or player that a row of a form is about. */
export function Subject({ id, detail }: { id: number; detail?: string }) {
  const card = view.value?.cards[id];
  return (
    <div class="subject">
      {card && (
        <Mention card={card} class="subject-art">
          <Art card={card} />
        </Mention>
      )}
      <p>
        <strong>{nameOf(id)}</strong>
        <small>
          <Symbols text={detail ?? card?.type_line ?? ""} />
        </small>
      </p>
    </div>
  );
}

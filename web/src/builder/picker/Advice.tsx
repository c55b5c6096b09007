import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Decklist } from "../../protocol";
import { count } from "../../ui/words";
import { Spread } from "../deck/Spread";
import { held, linesOf, merged } from "../state/lists";
import { useReview } from "../state/useReview";

interface Props {
  deck: Decklist;
  format: string;
  children?: ComponentChildren;
}

/** A way to see the chosen deck, and what its player should know before the game. */
export function Advice({ deck, format, children }: Props) {
  const { facts, review } = useReview(useMemo(() => ({ ...deck, format }), [deck, format]));
  const [looking, setLooking] = useState(false);
  const assisted = held(merged(linesOf(deck)), facts).filter(({ card }) => card.unread.length);
  return (
    <div class="deck-advice">
      <p>
        {children}{" "}
        <button type="button" class="link" onClick={() => setLooking(true)}>
          See its cards
        </button>
      </p>
      <ul>
        {!review?.unknown.length && review?.problems.map(({ text }) => <li key={text}>{text}</li>)}
        {assisted.length > 0 && (
          <li>It has {count(assisted.length, "assisted card")}, with text to carry out by hand.</li>
        )}
      </ul>
      {looking && <Spread deck={deck} facts={facts} onClose={() => setLooking(false)} />}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Decklist } from "../../protocol";
import { count } from "../../ui/words";
import { Spread } from "../deck/Spread";
import { CutDown, Problem } from "../insight/Problems";
import { held, linesOf, merged } from "../state/lists";
import { useReview } from "../state/useReview";

interface Props {
  deck: Decklist;
  format: string;
  /** Takes the deck that the player has had cut down to fit the format. */
  onCut?: (deck: Decklist) => void;
  children?: ComponentChildren;
}

/** A way to see the chosen deck, and what its player should know before the game. */
export function Advice({ deck, format, onCut, children }: Props) {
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
        {!review?.unknown.length &&
          review?.problems.map((problem) => <Problem key={problem.text} problem={problem} />)}
        {assisted.length > 0 && (
          <li>It has {count(assisted.length, "assisted card")}, with text to carry out by hand.</li>
        )}
      </ul>
      {onCut && format === "territory" && review?.problems[0] && !review.unknown.length && (
        <CutDown deck={deck} onCut={onCut} />
      )}
      {looking && <Spread deck={deck} facts={facts} onClose={() => setLooking(false)} />}
    </div>
  );
}

import { Mention } from "../../cards/Mention";
import { Symbols } from "../../cards/Symbols";
import { count } from "../../ui/words";
import type { Bench } from "../state/bench";
import { held, linesOf, merged } from "../state/lists";
import { CutDown, Problem } from "./Problems";

const CUT = "Cut down to 40 cards, with its lands in the sideboard. Undo brings back the old deck.";

/** What makes the deck illegal, and what its player will have to do by hand. */
export function Verdict({ bench }: { bench: Bench }) {
  const { deck, facts, review, format } = bench;
  if (!review || !linesOf(deck).length) return null;
  const assisted = held(merged(linesOf(deck)), facts).filter(({ card }) => card.unread.length);
  const legal = !review.problems.length;
  const cuttable = deck.format === "territory" ? !legal : deck.commander.length > 0;
  return (
    <section class="verdict" aria-label="Legality" data-legal={legal}>
      <h3>
        {legal ? "✓ " : "✗ "}
        {format
          ? `${legal ? "Legal" : "Not legal"} for ${format.title}`
          : `${legal ? "Ready" : "Not ready"} to play`}
      </h3>
      <ul class="problems">
        {review.problems.map((problem) => (
          <Problem key={problem.text} problem={problem} />
        ))}
      </ul>
      {cuttable && !bench.collection && !review.unknown.length && (
        <CutDown deck={deck} onCut={(cut) => bench.change(cut, CUT)} />
      )}
      {assisted.length > 0 && (
        <details>
          <summary>{count(assisted.length, "assisted card")}</summary>
          <p>They can be played. The table reminds you to carry out these words by hand.</p>
          <ul class="unread">
            {assisted.map(({ name, card }) => (
              <li key={name}>
                <Mention card={card} /> <Symbols text={card.unread.join(" ")} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

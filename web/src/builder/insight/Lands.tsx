import { Symbols } from "../../cards/Symbols";
import { count } from "../../ui/words";
import { copiesIn } from "../deck/groups";
import type { Bench } from "../state/bench";
import { copiesOf, type Held, held, withBasics } from "../state/lists";

export function Lands({ bench, lands }: { bench: Bench; lands: readonly Held[] }) {
  const { deck, facts, review, current } = bench;
  const suggested = review?.lands ?? [];
  if (!suggested.length) return null;
  const basics = lands.filter((card) => card.free);
  const followed =
    basics.length === suggested.length &&
    basics.every((card) => card.count === copiesOf(suggested, card.name));
  const follow = () =>
    current && bench.change(withBasics(deck, facts, suggested), "The basic lands are set.");
  return (
    <section aria-label="Basic lands">
      <h3>
        Basic lands <span>{count(copiesIn(lands), "land")} in all</span>
      </h3>
      <p class="suggested">
        {followed ? "As suggested:" : "Suggested:"}
        {held(suggested, facts).map(({ name, count, identity }) => (
          <span key={name}>
            <Symbols text={`{${identity || "C"}}`} /> {count} {name}
          </span>
        ))}
      </p>
      {!followed && (
        <button type="button" class="button" aria-disabled={!current} onClick={follow}>
          Use these lands
        </button>
      )}
    </section>
  );
}

import { signal } from "@preact/signals";
import { Segments } from "../../ui/Segments";
import { Mending } from "../files/Mending";
import type { Bench } from "../state/bench";
import { keep, recall } from "../state/kept";
import { walk } from "../state/keys";
import { type Held, held, linesOf, PARTS, type Part, sizeOf } from "../state/lists";
import { byCost, copiesIn, GROUPINGS, type Grouping, grouped } from "./groups";
import { Row } from "./Row";
import "./deck.css";

const grouping = signal(recall<Grouping>("grouping") ?? "type");

function regroup(chosen: Grouping) {
  grouping.value = chosen;
  keep("grouping", chosen);
}

export function DeckPanel({ bench, onFind }: { bench: Bench; onFind: () => void }) {
  const { deck, facts, review, goal } = bench;
  const whole = (part: Part) => [PARTS[part], byCost(held(deck[part], facts)), part] as const;
  const sections: (readonly [string, Held[], Part])[] = [
    whole("commander"),
    ...grouped(held(deck.main, facts), grouping.value).map((group) => [...group, "main"] as const),
    whole("sideboard"),
  ];
  return (
    <section class="deck-panel panel" aria-label="The deck">
      <div class="deck-panel-head">
        <h2>
          {sizeOf(deck)}
          <small>{goal >= Math.max(1, sizeOf(deck)) && ` / ${goal}`} cards</small>
        </h2>
        <Segments label="Group by" options={GROUPINGS} value={grouping.value} onChange={regroup} />
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from its buttons */}
      <div class="deck-rows" onKeyDown={walk}>
        {review && <Mending deck={deck} review={review} onChange={bench.change} />}
        {!linesOf(deck).length && (
          <p class="deck-empty">
            Choose a card to add it. Or import a list, or let Manaquest build a deck for you.
            <button type="button" class="button" onClick={onFind}>
              Find cards
            </button>
          </p>
        )}
        {sections
          .filter(([, cards]) => cards.length)
          .map(([heading, cards, part], section) => (
            <section key={heading} aria-label={heading} data-part={part}>
              <h3>
                {heading} <span>{copiesIn(cards)}</span>
              </h3>
              <ul>
                {cards.map((card, at) => (
                  <Row
                    key={card.name}
                    bench={bench}
                    card={card}
                    part={part}
                    first={!section && !at}
                  />
                ))}
              </ul>
            </section>
          ))}
      </div>
    </section>
  );
}

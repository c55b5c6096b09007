import { Mention } from "../../cards/Mention";
import { WholeCard } from "../../cards/WholeCard";
import type { CardView, ChoosePrompt } from "../../protocol";
import { landsFirst } from "../field/Hand";
import { Piece } from "../field/Piece";
import { click, markOf } from "../state/clicks";
import { picks } from "../state/draft";
import { cardsOf, nameOf, placeOf, players, view } from "../state/game";

/** Like cards of one place lie in a pile, unless all are on offer and so their order may matter. */
function pilesOf({ options, most }: ChoosePrompt): [number, ...number[]][] {
  const piles = new Map<string | number, [number, ...number[]]>();
  for (const id of options) {
    const card = view.value?.cards[id];
    const apart = !card || most >= options.length || picks.value.includes(id);
    const key = apart ? id : JSON.stringify([{ ...card, id: 0 }, placeOf(id)]);
    piles.set(key, [...(piles.get(key) ?? []), id] as [number, ...number[]]);
  }
  return [...piles.values()];
}

export function CardChoices({ asked }: { asked: ChoosePrompt }) {
  const mixed = new Set(asked.options.map(placeOf)).size > 1;
  return (
    <div class="spread">
      {pilesOf(asked).map((pile) => {
        const [id] = pile;
        const card = view.value?.cards[id];
        return card ? (
          <Piece key={id} card={card} pile={pile}>
            {mixed && <span class="whereabouts">{placeOf(id)}</span>}
            <WholeCard card={card} />
          </Piece>
        ) : (
          <button
            key={id}
            type="button"
            class="button"
            data-mark={markOf(id)}
            onClick={() => click(id)}
          >
            {nameOf(id)}
          </button>
        );
      })}
      {cardsOf(asked.passed_over).map((card) => (
        <Piece key={card.id} card={card} class="passed-over">
          <WholeCard card={card} />
        </Piece>
      ))}
    </div>
  );
}

export function OpeningHand({ seat }: { seat: number }) {
  const hand = players.value.find((player) => player.seat === seat)?.hand ?? [];
  return <Spread cards={landsFirst(cardsOf(hand))} />;
}

/** Cards to look at, none of which can be chosen. */
export function Spread({ cards }: { cards: readonly CardView[] }) {
  return (
    <div class="spread">
      {cards.map((card) => (
        <Mention key={card.id} card={card} class="piece">
          <WholeCard card={card} />
        </Mention>
      ))}
    </div>
  );
}

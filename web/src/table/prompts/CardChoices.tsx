import { Mention } from "../../cards/Mention";
import { WholeCard } from "../../cards/WholeCard";
import { landsFirst } from "../field/Hand";
import { Piece } from "../field/Piece";
import { click, markOf } from "../state/clicks";
import { cardsOf, nameOf, players, view } from "../state/game";

export function CardChoices({ options }: { options: readonly number[] }) {
  return (
    <div class="spread">
      {options.map((id) => {
        const card = view.value?.cards[id];
        return card ? (
          <Piece key={id} card={card}>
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
    </div>
  );
}

export function OpeningHand({ seat }: { seat: number }) {
  const hand = players.value.find((player) => player.seat === seat)?.hand ?? [];
  return (
    <div class="spread">
      {landsFirst(cardsOf(hand)).map((card) => (
        <Mention key={card.id} card={card} class="piece">
          <WholeCard card={card} />
        </Mention>
      ))}
    </div>
  );
}

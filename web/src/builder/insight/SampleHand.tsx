import { useState } from "preact/hooks";
import { Mention } from "../../cards/Mention";
import { WholeCard } from "../../cards/WholeCard";
import { Dialog } from "../../ui/Dialog";
import { count } from "../../ui/words";
import { type Held, isLand } from "../state/lists";

const HAND = 7;

function shuffled(cards: readonly Held[]): Held[] {
  return cards
    .flatMap((card) => Array.from({ length: card.count }, () => ({ card, place: Math.random() })))
    .sort((a, b) => a.place - b.place)
    .map(({ card }) => card);
}

export function SampleHand({ cards, onClose }: { cards: readonly Held[]; onClose: () => void }) {
  const deal = () => ({ library: shuffled(cards), drawn: HAND });
  const [{ library, drawn }, setDeal] = useState(deal);
  const hand = library.slice(0, drawn);
  return (
    <Dialog title="Sample hand" class="wide sample-hand" onClose={onClose}>
      <div class="card-grid">
        {hand.map(({ card }, at) => (
          <Mention key={at} card={card} class="piece">
            <WholeCard card={card} />
          </Mention>
        ))}
      </div>
      <div class="button-row">
        <p role="status">
          {count(hand.filter(isLand).length, "land")} in {count(hand.length, "card")}
        </p>
        <button
          type="button"
          class="button"
          disabled={drawn >= library.length}
          onClick={() => setDeal({ library, drawn: drawn + 1 })}
        >
          Draw a card
        </button>
        <button type="button" class="button primary" onClick={() => setDeal(deal())}>
          New hand
        </button>
      </div>
    </Dialog>
  );
}

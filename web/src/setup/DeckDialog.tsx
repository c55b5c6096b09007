import { CardFace } from "../cards/CardFace";
import { Mention } from "../cards/Mention";
import type { DeckInfo } from "../protocol";
import { Dialog } from "../ui/Dialog";

export function DeckDialog({ deck, onClose }: { deck: DeckInfo; onClose: () => void }) {
  return (
    <Dialog title={deck.title} class="wide" onClose={onClose}>
      <div class="card-grid">
        {deck.cards.map(({ card, count }) => (
          <Mention key={card.name} card={card} class="piece">
            <CardFace card={card} />
            {count > 1 && <span class="copies">×{count}</span>}
          </Mention>
        ))}
      </div>
    </Dialog>
  );
}

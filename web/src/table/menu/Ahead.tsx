import { Mention } from "../../cards/Mention";
import { WholeCard } from "../../cards/WholeCard";
import type { CardView } from "../../protocol";
import { Dialog } from "../../ui/Dialog";

/** The game master's look at the dungeon's deck. */
export function Ahead({ cards, onClose }: { cards: readonly CardView[]; onClose: () => void }) {
  return (
    <Dialog title="What lies ahead" class="wide" onClose={onClose}>
      <p>
        {cards.length > 0 ? "The top card comes first. Only you see this." : "The deck is empty."}
      </p>
      <div class="card-grid">
        {cards.map((card, at) => (
          <Mention key={at} card={card} class="piece">
            <WholeCard card={card} />
          </Mention>
        ))}
      </div>
    </Dialog>
  );
}

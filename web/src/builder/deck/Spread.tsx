import { CardFace } from "../../cards/CardFace";
import { Mention } from "../../cards/Mention";
import type { Decklist } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { ALL_PARTS, type Facts, held, PARTS, total } from "../state/lists";
import { grouped } from "./groups";

interface Props {
  deck: Decklist;
  facts: Facts;
  onClose: () => void;
}

/** A whole deck, laid out as cards. */
export function Spread({ deck, facts, onClose }: Props) {
  return (
    <Dialog title={deck.title || "Your deck"} class="wide" onClose={onClose}>
      {ALL_PARTS.filter((part) => deck[part].length).map((part) => (
        <>
          <h3>
            {PARTS[part]} ({total(deck[part])})
          </h3>
          <div class="card-grid">
            {grouped(held(deck[part], facts), "type")
              .flatMap(([, cards]) => cards)
              .map(({ name, card, count }) => (
                <Mention key={name} card={card} class="piece">
                  <CardFace card={card} />
                  {count > 1 && <span class="copies">×{count}</span>}
                </Mention>
              ))}
          </div>
        </>
      ))}
    </Dialog>
  );
}

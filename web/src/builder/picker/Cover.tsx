import cards from "icon:card-pick";
import { Art } from "../../cards/Art";
import { Symbols } from "../../cards/Symbols";
import type { DeckSummary } from "../../protocol";
import { type Drawing, Icon } from "../../ui/Icon";
import "./picker.css";

/** A deck's picture, with its colours in the corner. */
export function Cover({ deck, icon = cards }: { deck?: DeckSummary; icon?: Drawing }) {
  return (
    <span class="deck-cover" aria-hidden="true">
      {deck?.cover ? (
        <Art card={deck.cover} />
      ) : (
        <span class="art" data-frame="c">
          <Icon of={icon} />
        </span>
      )}
      <span class="deck-colours">
        <Symbols text={deck?.colors.replace(/./g, "{$&}") ?? ""} />
      </span>
    </span>
  );
}

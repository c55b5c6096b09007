import compass from "icon:compass";
import { inspect, inspectable } from "../cards/inspection";
import { spokenText } from "../cards/looks";
import { WholeCard } from "../cards/WholeCard";
import type { LootCard } from "../protocol";
import { Icon } from "../ui/Icon";
import { capitalised } from "../ui/words";
import "./prize.css";

interface Props {
  loot: LootCard;
  place: number;
  faceDown: boolean;
  /** Undefined unless it is one of a choice. */
  picked?: boolean;
  onPress: () => void;
}

/** A card of the loot. Face down, only its glow tells how rare it is. */
export function Prize({ loot: { card, rarity }, place, faceDown, picked, onPress }: Props) {
  const pressable = faceDown || picked !== undefined;
  return (
    <li class="prize" data-rarity={rarity} data-down={faceDown} style={{ "--place": place }}>
      <button
        type="button"
        aria-description={faceDown ? undefined : spokenText(card)}
        aria-pressed={picked}
        {...(faceDown ? {} : inspectable(card))}
        onClick={(event) => (pressable ? onPress() : inspect(card, event.currentTarget))}
      >
        <span class="spoken">{faceDown ? `Turn card ${place + 1}` : card.name}</span>
        <span class="prize-front">
          <WholeCard card={card} />
        </span>
        <span class="prize-back">
          <Icon of={compass} />
        </span>
      </button>
      <span class="prize-rarity">{picked ? "Chosen" : !faceDown && capitalised(rarity)}</span>
    </li>
  );
}

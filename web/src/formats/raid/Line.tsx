import { hasType } from "../../cards/looks";
import { useSlotWidth } from "../../table/field/fit";
import { Permanent } from "../../table/field/Permanent";
import type { Pile } from "../../table/field/piles";

export const isCreature = ({ card }: Pile) => hasType(card, "Creature");

interface Props {
  piles: readonly Pile[];
  class?: string;
  /** Whether each permanent shows whose it is. */
  numbered?: boolean;
}

/** Permanents, creatures first, as large as they fit. */
export function Line({ piles, class: extra = "", numbered }: Props) {
  const { box, width } = useSlotWidth(piles.length);
  return (
    <div ref={box} class={`line ${extra}`} style={{ "--slot": `${width}px` }}>
      {piles
        .toSorted((a, b) => Number(isCreature(b)) - Number(isCreature(a)))
        .map((pile) => (
          <Permanent key={pile.card.id} pile={pile} owner={numbered ? pile.seat + 1 : undefined} />
        ))}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { hasType } from "../../cards/looks";
import { useSlotWidth } from "./fit";
import { Permanent } from "./Permanent";
import type { Pile } from "./piles";

export const isCreature = ({ card }: Pile) => hasType(card, "Creature");

interface Props {
  piles: readonly Pile[];
  class?: string;
  /** The number that each permanent shows for its seat, if any. */
  numberOf?: (seat: number) => number | undefined;
  abreast?: number;
  /** Draws a pile in place of the plain permanent. */
  draw?: (pile: Pile) => ComponentChildren;
}

/** Permanents, creatures first, as large as they fit. */
export function Line({ piles, class: extra = "", numberOf, abreast, draw }: Props) {
  const { box, width } = useSlotWidth(piles.length, abreast);
  const plain = (pile: Pile) => (
    <Permanent key={pile.card.id} pile={pile} owner={numberOf?.(pile.seat)} />
  );
  return (
    <div ref={box} class={`line ${extra}`} style={{ "--slot": `${width}px` }}>
      {piles.toSorted((a, b) => Number(isCreature(b)) - Number(isCreature(a))).map(draw ?? plain)}
    </div>
  );
}

import { hasType } from "../../cards/looks";
import { useSlotWidth } from "../../table/field/fit";
import { Permanent } from "../../table/field/Permanent";
import type { Pile } from "../../table/field/piles";
import { LossBadge } from "./Forecast";

const ABREAST = 2;

const rank = ({ card }: Pile) => (hasType(card, "Creature") ? 0 : 1);

/** Permanents that stand together, each with what the forecast has in store for it. */
export function Line({ piles }: { piles: readonly Pile[] }) {
  const { box, width } = useSlotWidth(piles.length, ABREAST);
  return (
    <div ref={box} class="line" style={{ "--slot": `${width}px` }}>
      {piles
        .toSorted((a, b) => rank(a) - rank(b))
        .map((pile) => (
          <div key={pile.card.id} class="fighter">
            <Permanent pile={pile} />
            <LossBadge ids={pile.ids} />
          </div>
        ))}
    </div>
  );
}

import { Line } from "../../table/field/Line";
import { Permanent } from "../../table/field/Permanent";
import type { Pile } from "../../table/field/piles";
import { LossBadge } from "./Forecast";

const ABREAST = 2;

const fighter = (pile: Pile) => (
  <div key={pile.card.id} class="fighter">
    <Permanent pile={pile} />
    <LossBadge ids={pile.ids} />
  </div>
);

/** Permanents that stand together, each with what the forecast has in store for it. */
export function Fighters({ piles }: { piles: readonly Pile[] }) {
  return <Line piles={piles} abreast={ABREAST} draw={fighter} />;
}

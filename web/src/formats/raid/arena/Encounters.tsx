import { Art } from "../../../cards/Art";
import { Symbols } from "../../../cards/Symbols";
import { Piece } from "../../../table/field/Piece";
import { cardsOf } from "../../../table/state/game";
import { deedsOf } from "./Boss";

export function Encounters({ ids }: { ids: readonly number[] }) {
  if (ids.length === 0) return null;
  return (
    <section class="boss-encounters" aria-label="Encounters">
      {cardsOf(ids).map((card) => (
        <Piece key={card.id} card={card} class="boss-encounter">
          <Art card={card} />
          <span aria-hidden="true">
            <strong>{card.name}</strong>
            {Object.entries(card.counters).map(([kind, amount]) => (
              <b key={kind} class="standing">
                {kind} {amount}
              </b>
            ))}
            <span class="boss-encounter-text">
              <Symbols text={deedsOf(card).join(" ")} />
            </span>
          </span>
        </Piece>
      ))}
    </section>
  );
}

import { frameOf } from "../../cards/looks";
import { Tile } from "../../cards/Tile";
import { Piece } from "./Piece";
import type { Pile } from "./piles";

/** `owner` is the controller's place in a team. */
export function Permanent({ pile, owner }: { pile: Pile; owner?: number }) {
  return (
    <div class="slot" style={{ "--attached": pile.attached.length }}>
      <div class="permanent">
        {pile.attached.map((card) => (
          <Piece key={card.id} card={card} class="attachment">
            <span data-frame={frameOf(card)}>{card.name}</span>
          </Piece>
        ))}
        <Piece card={pile.card} pile={pile.ids} class="host">
          <Tile card={pile.card} />
          {owner && (
            <span class="seat-number" data-number={owner}>
              {owner}
            </span>
          )}
        </Piece>
      </div>
    </div>
  );
}

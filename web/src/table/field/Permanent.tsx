import { frameOf } from "../../cards/looks";
import { Tile } from "../../cards/Tile";
import { lookOf } from "../../formats";
import { Icon } from "../../ui/Icon";
import { table, view } from "../state/game";
import { Piece } from "./Piece";
import type { Pile } from "./piles";

/** `owner` is the controller's place in a team. */
export function Permanent({ pile, owner }: { pile: Pile; owner?: number }) {
  const { emblemOf } = lookOf(table.value?.format ?? "");
  const emblem = view.value && emblemOf?.(view.value.board, pile.card.id);
  return (
    <div class="slot" style={{ "--attached": pile.attached.length }}>
      <div class="permanent">
        {pile.attached.map((card) => (
          <Piece key={card.id} card={card} class="attachment">
            <span aria-hidden="true" data-frame={frameOf(card)}>
              {card.name}
            </span>
          </Piece>
        ))}
        <Piece card={pile.card} pile={pile.ids} class="host">
          <Tile card={pile.card} />
          {emblem && (
            <span class="role">
              <Icon of={emblem.icon} /> {emblem.name}
            </span>
          )}
          {owner && (
            <span class="seat-number" data-number={owner}>
              <span class="spoken">seat </span>
              {owner}
            </span>
          )}
        </Piece>
      </div>
    </div>
  );
}

import crown from "icon:crown";
import { Symbols } from "../../../cards/Symbols";
import { Tile } from "../../../cards/Tile";
import type { CardView, PlayerView, TerritoryBoard } from "../../../protocol";
import { Piece } from "../../../table/field/Piece";
import { pilesOf } from "../../../table/field/piles";
import { cardsOf, nameOf } from "../../../table/state/game";
import { Icon } from "../../../ui/Icon";
import { Troop } from "../map/Troop";

function squareOf(board: TerritoryBoard, id: number): string | undefined {
  const troop = board.troops.find((each) => each.id === id);
  return (board.squares[troop?.square ?? -1] ?? board.squares.find(({ land }) => land === id))
    ?.name;
}

function Kit({ board, card, pile }: { board: TerritoryBoard; card: CardView; pile?: number[] }) {
  const host = card.attached_to;
  return (
    <Piece card={card} pile={pile} class="kit">
      <Tile card={card} />
      {host !== null && <span class="kit-tag">on {squareOf(board, host) ?? nameOf(host)}</span>}
    </Piece>
  );
}

/** The command zone, the creatures that wait for a land, and the permanents that need none. */
export function Baggage({ board, player }: { board: TerritoryBoard; player: PlayerView }) {
  const leaders = board.realms.find(({ seat }) => seat === player.seat)?.commanders ?? [];
  const waiting = board.troops.filter(
    ({ seat, square }) => seat === player.seat && square === null,
  );
  const mapped = [...board.troops.map(({ id }) => id), ...board.squares.map(({ land }) => land)];
  const piles = pilesOf(player).filter(({ card }) => !mapped.includes(card.id));
  const piled = [...mapped, ...piles.flatMap(({ ids }) => ids)];
  const attached = cardsOf(player.battlefield.filter((id) => !piled.includes(id)));
  return (
    <div class="baggage">
      {cardsOf(player.command).map((card) => {
        const tax = leaders.find(({ id }) => id === card.id)?.tax;
        if (tax === undefined) return null;
        return (
          <Piece key={card.id} card={card} class="kit leader">
            <Tile card={card} />
            <span class="kit-tag">
              <Icon of={crown} />
              <span class="spoken">, in the command zone, </span>
              {tax > 0 ? <Symbols text={`+{${tax}}`} /> : <span class="kit-zone">Command</span>}
            </span>
          </Piece>
        );
      })}
      {waiting.map((troop) => (
        <div key={troop.id} class="kit reserve">
          <Troop board={board} troop={troop} />
          <span class="kit-tag" aria-hidden="true">
            Waits
          </span>
        </div>
      ))}
      {piles.map(({ card, ids }) => (
        <Kit key={card.id} board={board} card={card} pile={ids} />
      ))}
      {attached.map((card) => (
        <Kit key={card.id} board={board} card={card} />
      ))}
    </div>
  );
}

import key from "icon:key";
import knapsack from "icon:knapsack";
import { frameOf, pictureOf } from "../../cards/looks";
import type { DungeonBoard, PlayerView, SideView } from "../../protocol";
import { Piece } from "../../table/field/Piece";
import { isPlainLand, pilesOf } from "../../table/field/piles";
import { Seat } from "../../table/field/Seat";
import { shownOf } from "../../table/state/draft";
import { cardsOf } from "../../table/state/game";
import { Icon } from "../../ui/Icon";
import { Fighters } from "./Fighters";
import { roomAt } from "./map/geometry";

/** D25. */
function LootSlot({ id }: { id: number | null }) {
  const [card] = id === null ? [] : cardsOf([id]);
  if (!card) {
    return (
      <span class="loot-slot">
        <Icon of={knapsack} /> <span>Empty slot</span>
      </span>
    );
  }
  return (
    <Piece card={card} class="loot-slot">
      <span aria-hidden="true" data-frame={frameOf(card)}>
        <Icon of={pictureOf(card)} /> <span>{card.name}</span>
      </span>
    </Piece>
  );
}

interface Props {
  board: DungeonBoard;
  side: SideView;
}

/** A player's token and all that goes with it from room to room. */
function Band({ board, side, player }: Props & { player: PlayerView }) {
  const explorer = board.explorers.find(({ seat }) => seat === player.seat);
  const piles = pilesOf(player).filter((pile) => !isPlainLand(pile));
  const room = roomAt(board.rooms, explorer?.square);
  const crossed =
    room && explorer?.progress ? `, ${explorer.progress} of ${room.traverse} across` : "";
  return (
    <section
      class="band"
      aria-label={`${player.name}'s company`}
      data-shown={shownOf(side) === player}
      data-active={player.seat === board.followed}
      data-out={player.lost}
      style={{ "--crowd": (piles.length + 1) * (shownOf(side) === player ? 2 : 1) }}
    >
      <h2>
        {side.players.length > 1 && (
          <span class="seat-number" data-number={player.seat + 1}>
            {player.seat + 1}
          </span>
        )}
        {player.name} <small>{player.lost ? "out" : `${room?.name ?? ""}${crossed}`}</small>
      </h2>
      <Fighters piles={piles} />
      <div class="loot-slots">
        {explorer?.loot.map((id, at) => (
          <LootSlot key={id ?? -at - 1} id={id} />
        ))}
        {explorer?.carried.map((name) => (
          <span key={name} class="standing">
            <Icon of={key} /> {name}
          </span>
        ))}
      </div>
    </section>
  );
}

export function Party({ board, side }: Props) {
  return (
    <div class="bands" data-count={side.players.length}>
      {side.players.map((player) => (
        <Band key={player.seat} board={board} side={side} player={player} />
      ))}
    </div>
  );
}

export function PartySeats({ side }: { side: SideView }) {
  const team = side.players.length > 1;
  return (
    <section class="side" aria-label={side.name} data-near={true} data-seats={side.players.length}>
      <div class="seats">
        {side.players.map((player) => (
          <Seat
            key={player.seat}
            player={player}
            side={side}
            number={team ? player.seat + 1 : undefined}
            lands={pilesOf(player).filter(isPlainLand)}
          />
        ))}
      </div>
    </section>
  );
}

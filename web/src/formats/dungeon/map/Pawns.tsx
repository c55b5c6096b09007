import figure from "icon:barbute";
import type { DungeonBoard, ExplorerView } from "../../../protocol";
import { players } from "../../../table/state/game";
import { Icon } from "../../../ui/Icon";
import { centreOf, halfOf, placed, roomAt, type Square, same, toward } from "./geometry";

const SHOULDER = 24;
const UNDER_THE_NAME = 28;

/** D16: by the door that they came in at, and further from it with each Move of progress. */
export function spotOf(board: DungeonBoard, explorer: ExplorerView): Square {
  const { square, came_by, progress } = explorer;
  const room = roomAt(board.rooms, square);
  if (!room) return centreOf(square);
  const side = came_by ?? 2;
  const start = came_by === null ? 0 : halfOf(room) - (side === 0 ? UNDER_THE_NAME : 12);
  const spot = toward(centreOf(square), side, start - (progress / room.traverse) * halfOf(room));
  const abreast = board.explorers.filter(
    (other) =>
      same(other.square, square) && other.came_by === came_by && other.progress === progress,
  );
  const place = abreast.indexOf(explorer) - (abreast.length - 1) / 2;
  return toward(spot, side % 2 === 0 ? 1 : 2, place * SHOULDER);
}

export function Pawns({ board }: { board: DungeonBoard }) {
  return board.explorers.map((explorer) => {
    const { seat, progress } = explorer;
    const player = players.value.find((one) => one.seat === seat);
    const traverse = roomAt(board.rooms, explorer.square)?.traverse ?? 1;
    return (
      <span
        key={seat}
        class="explorer"
        aria-hidden="true"
        style={placed(spotOf(board, explorer))}
        data-number={seat + 1}
        data-active={seat === board.followed}
        data-out={player?.lost}
      >
        <Icon of={figure} />
        {board.explorers.length > 1 && <b>{seat + 1}</b>}
        {traverse > 1 && (progress > 0 || player?.active) && (
          <span class="strides">
            {Array.from({ length: traverse }, (_, made) => (
              <i key={made} data-made={made < progress} />
            ))}
          </span>
        )}
      </span>
    );
  });
}

import type { DungeonBoard } from "../../../protocol";
import { count } from "../../../ui/words";
import { choose, chosen, routeTo } from "../walking";
import { CELL, COMPASS, centreOf, keyOf, placed, roomAt, same, toward } from "./geometry";

/** The dark behind each door that nobody has opened. */
export function Unknown({ board }: { board: DungeonBoard }) {
  const taken = [...board.rooms, ...board.turnings];
  return board.rooms.flatMap((room) =>
    room.doors.map(({ side }) => {
      const square = toward(room.square, side);
      if (roomAt(taken, square)) return null;
      const route = routeTo(board, square);
      const byThis = route && same(route.path.at(-2), room.square);
      return (
        <button
          key={`${keyOf(room.square)} ${side}`}
          type="button"
          class="unknown"
          style={placed(toward(centreOf(room.square), side, CELL / 2 + 34))}
          data-square={square.join()}
          data-near={byThis && route.path.length === 2}
          aria-pressed={same(chosen.value ?? undefined, square)}
          aria-label={`The ${COMPASS[side]} door of ${room.name}`}
          title={byThis ? `Unexplored: ${count(route.moves, "Move")} away` : "Unexplored"}
          onClick={() => choose(board, square)}
        />
      );
    }),
  );
}

import type { DungeonBoard, ExplorerView } from "../../protocol";
import { shownOf } from "../../table/state/draft";
import { view } from "../../table/state/game";
import { roomAt } from "./map/geometry";

export const partySide = () =>
  view.value?.sides.find((side) => side.players.some(({ life }) => life !== null));

/** Whether enemies are in the room of the player whose hand is laid out. */
export function besieged({ explorers, rooms }: DungeonBoard): boolean {
  const side = partySide();
  const shown = explorers.find(({ seat }) => seat === (side && shownOf(side))?.seat);
  return Boolean(roomAt(rooms, shown?.square)?.enemies.length);
}

/** Whose sight and room are shown. */
export function followed(board: DungeonBoard): ExplorerView | undefined {
  return board.explorers.find(({ seat }) => seat === board.followed);
}

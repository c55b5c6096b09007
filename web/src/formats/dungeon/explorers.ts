import type { DungeonBoard, ExplorerView } from "../../protocol";
import { shownOf } from "../../table/state/draft";
import { players, view } from "../../table/state/game";
import { roomAt } from "./map/geometry";

export const partySide = () =>
  view.value?.sides.find((side) => side.players.some(({ life }) => life !== null));

/** Whether enemies are in the room of the player whose hand is laid out. */
export function besieged({ explorers, rooms }: DungeonBoard): boolean {
  const side = partySide();
  const shown = explorers.find(({ seat }) => seat === (side && shownOf(side))?.seat);
  return Boolean(roomAt(rooms, shown?.square)?.enemies.length);
}

/** Whose sight and room are shown: the player whose turn it is, or else the one whose hand is. */
export function followed(board: DungeonBoard): ExplorerView | undefined {
  const side = partySide();
  const active = players.value.find((player) => player.active && player.life !== null);
  const seat = active?.seat ?? (side && shownOf(side)?.seat);
  return board.explorers.find((explorer) => explorer.seat === seat);
}

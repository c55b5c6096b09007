import type { DungeonBoard, ExplorerView } from "../../protocol";
import { shownOf } from "../../table/state/draft";
import { players, view } from "../../table/state/game";

export const partySide = () =>
  view.value?.sides.find((side) => side.players.some(({ life }) => life !== null));

/** Whose sight and room are shown: the player whose turn it is, or else the one whose hand is. */
export function followed(board: DungeonBoard): ExplorerView | undefined {
  const side = partySide();
  const active = players.value.find((player) => player.active && player.life !== null);
  const seat = active?.seat ?? (side && shownOf(side)?.seat);
  return board.explorers.find((explorer) => explorer.seat === seat);
}

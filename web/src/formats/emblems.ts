import skull from "icon:crowned-skull";
import type { Board } from "../protocol";
import type { Drawing } from "../ui/Icon";

/** The badge of a permanent that has a part to play in its format. */
export function emblemOf(board: Board, id: number): { name: string; icon: Drawing } | undefined {
  const boss = board.kind === "encounter" && board.boss?.state === "present" && board.boss.card;
  return boss && boss.id === id ? { name: "Boss", icon: skull } : undefined;
}

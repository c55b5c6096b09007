import type { DungeonBoard, Prompt } from "../../protocol";
import { respond } from "../../table/state/clicks";
import type { Commands } from "../../table/state/commands";
import { offered } from "../../table/state/draft";
import { count } from "../../ui/words";
import { turn, turning } from "./turning";
import { chosen, ownPriority, plannedRoute, stopWalking, walk } from "./walking";

export const turnsRoom = (board: DungeonBoard, asked: Prompt) =>
  asked.kind === "pick" && board.turnings.length > 0;

/** The actions have buttons of their own under the map, and a planned walk takes the main one. */
export function commands(board: DungeonBoard, asked: Prompt, usual: Commands): Commands {
  if (turnsRoom(board, asked)) {
    const main = { label: "Lay it so", run: () => respond([turning(board)]) };
    return { main, others: [{ label: "Turn the room", key: "R", run: () => turn(board) }] };
  }
  const deeds = new Set(board.venture?.deeds.map(({ label }) => label));
  const others = usual.others.filter(({ label }) => !deeds.has(label));
  const route = ownPriority(board) && offered.value === null ? plannedRoute(board) : undefined;
  const to = route?.path.at(-1);
  if (!route || !to) return { main: usual.main, others };
  const stay = () => {
    chosen.value = null;
    stopWalking(board);
  };
  const label = `Walk ${chosen.value ? "there" : "on"}: ${count(route.moves, "Move")}`;
  return {
    main: { label, run: () => walk(board, to) },
    others: [{ label: "Stay here", key: "S", run: stay }, ...others],
  };
}

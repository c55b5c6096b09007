import type { Prompt, RaidBoard } from "../../protocol";
import { respond } from "../../table/state/clicks";
import type { Commands } from "../../table/state/commands";
import { offered, shownPlayer } from "../../table/state/draft";

/** In the pre-raid the main button lays the lands, so that Space alone gets through a quiet turn. */
export function raidCommands(board: RaidBoard, asked: Prompt, usual: Commands): Commands {
  if (!board.pre_raid || asked.kind !== "priority" || offered.value !== null) return usual;
  const hand: readonly (number | null)[] = shownPlayer.value?.hand ?? [];
  const place = asked.plays.findIndex(
    ({ kind, plain, card }) => kind === "land" && plain && hand.includes(card),
  );
  const land = asked.plays[place];
  if (!land || asked.ready) return usual;
  const main = { label: land.label, run: () => respond([place]) };
  return { main, others: [{ ...usual.main, key: "E" }, ...usual.others] };
}

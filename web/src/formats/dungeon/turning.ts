import { signal } from "@preact/signals";
import type { ChamberView, DungeonBoard } from "../../protocol";
import { prompt } from "../../table/state/game";
import { opposite, same, toward } from "./map/geometry";

const quarterTurns = signal({ prompt: 0, made: 0 });

/** The place, among the board's turnings, of the one that is being tried. */
export function turning(board: DungeonBoard): number {
  const { prompt: id, made } = quarterTurns.value;
  return id === prompt.value?.id ? made % board.turnings.length : 0;
}

export const turned = (board: DungeonBoard) => board.turnings[turning(board)];

export function turn(board: DungeonBoard) {
  if (prompt.value) quarterTurns.value = { prompt: prompt.value.id, made: turning(board) + 1 };
}

/** The map as it would be with a room laid, where a neighbour's door may meet a blank side (D7). */
export function roomsWith({ rooms }: DungeonBoard, drawn?: ChamberView): readonly ChamberView[] {
  if (!drawn) return rooms;
  const met = (side: number) => drawn.doors.some((door) => door.side === opposite(side));
  const neighbours = rooms.map((room) => ({
    ...room,
    doors: room.doors.map((door) =>
      same(toward(room.square, door.side), drawn.square)
        ? { ...door, one_way: !met(door.side) }
        : door,
    ),
  }));
  return [...neighbours, drawn];
}

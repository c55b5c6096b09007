import type { ChamberView, DoorView, DungeonBoard } from "../../protocol";
import { names } from "../../table/state/company";
import { cardsOf, nameOf } from "../../table/state/game";
import { count } from "../../ui/words";
import { COMPASS, roomAt, same, toward } from "./map/geometry";

export function measureOf({ size, traverse, holds }: ChamberView): string {
  return `A ${size} room · ${count(traverse, "Move")} to cross · holds ${holds ?? "any number"}`;
}

/** Where a door leads, as far as the party knows. */
export function outcomeOf(room: ChamberView, door: DoorView, rooms: readonly ChamberView[]) {
  const beyond = roomAt(rooms, toward(room.square, door.side));
  const lock = door.lock && `, locked: it needs ${door.lock}`;
  if (!beyond) return "unexplored";
  return `${door.one_way ? "one-way into" : "to"} ${beyond.name}${lock}`;
}

export function doorsOf(room: ChamberView, rooms: readonly ChamberView[]): string[] {
  return room.doors.map((door) => `${COMPASS[door.side]}, ${outcomeOf(room, door, rooms)}`);
}

/** All that the map shows of a room, for those who cannot see it. */
export function spokenRoom(room: ChamberView, board: DungeonBoard, seen: boolean): string {
  const here = board.explorers.filter(({ square }) => same(square, room.square));
  return [
    measureOf(room),
    seen ? "In sight" : "Out of sight",
    here.length > 0 && `Here: ${names(here.map(({ seat }) => ({ name: nameOf(seat) })))}`,
    room.enemies.length > 0 && `Enemies: ${names(cardsOf(room.enemies))}`,
    room.features.length > 0 && names(room.features),
    room.things.length > 0 && `To be picked up: ${room.things.join(", ")}`,
    room.unlooted && "Not yet looted",
    room.lying.length > 0 && `Lying here: ${names(cardsOf(room.lying))}`,
    `Doors: ${doorsOf(room, board.rooms).join("; ")}`,
  ]
    .filter(Boolean)
    .join(". ");
}

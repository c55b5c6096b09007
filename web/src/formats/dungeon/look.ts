import type { FormatLook } from "../look";
import { DungeonCover } from "./Cover";

export const DUNGEON: FormatLook = {
  id: "dungeon",
  title: "Dungeon Deck",
  sentence: "Open doors, map the dark and carry off the loot.",
  Cover: DungeonCover,
};

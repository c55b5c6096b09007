import { CHALLENGE } from "./challenge/look";
import { CUBE_QUEST } from "./cube-quest/look";
import { DUEL } from "./duel/look";
import { DUNGEON } from "./dungeon/look";
import { ENCOUNTER } from "./encounter/look";
import type { FormatLook } from "./look";
import { RAID } from "./raid/look";
import { TERRITORY } from "./territory/look";

export { CHALLENGE, DUEL, type FormatLook };

export const ADVENTURES: readonly FormatLook[] = [ENCOUNTER, DUNGEON, RAID, CUBE_QUEST, TERRITORY];

const LOOKS = [...ADVENTURES, CHALLENGE, DUEL];

/** A format of another package is drawn as a duel is. */
export function lookOf(format: string): FormatLook {
  return LOOKS.find(({ id }) => id === format) ?? { ...DUEL, id: format, sentence: "" };
}

export function isBuiltIn(format: string): boolean {
  return LOOKS.some(({ id }) => id === format);
}

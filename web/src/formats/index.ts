import type { ComponentType } from "preact";
import { DuelCover } from "./duel/Cover";
import { EncounterCover } from "./encounter/Cover";
import { CubeQuestCover, DungeonCover, RaidCover, TerritoryCover } from "./upcoming/covers";

/** How a format is presented. Whether it can be played is for the server's catalogue to say. */
export interface FormatLook {
  readonly id: string;
  readonly title: string;
  readonly sentence: string;
  readonly Cover: ComponentType;
}

export const ADVENTURES: readonly FormatLook[] = [
  {
    id: "encounter",
    title: "Encounter",
    sentence:
      "Lead a party through a dungeon of monsters and traps, room by room, to the boss at the bottom of the deck.",
    Cover: EncounterCover,
  },
  {
    id: "dungeon",
    title: "Dungeon Deck",
    sentence: "Open doors, map the dark and carry off the loot.",
    Cover: DungeonCover,
  },
  {
    id: "raid",
    title: "Raid",
    sentence: "Band together against bosses that grow with your number.",
    Cover: RaidCover,
  },
  {
    id: "cube-quest",
    title: "Cube Quest",
    sentence: "Win gold, shop for cards and grow a deck over a league.",
    Cover: CubeQuestCover,
  },
  {
    id: "territory",
    title: "Territory",
    sentence: "March your creatures across a map of lands, and claim it.",
    Cover: TerritoryCover,
  },
];

export const DUEL: FormatLook = {
  id: "duel",
  title: "Duel",
  sentence: "An ordinary game of Magic, against a bot or a friend.",
  Cover: DuelCover,
};

export function lookOf(format: string): FormatLook {
  return ADVENTURES.find(({ id }) => id === format) ?? DUEL;
}

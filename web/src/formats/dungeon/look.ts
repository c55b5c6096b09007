import type { DungeonBoard } from "../../protocol";
import type { FormatLook } from "../look";
import { DungeonCover } from "./Cover";
import { commands, turnsRoom } from "./commands";
import { FEATURE_ICONS } from "./emblems";
import { DungeonGround } from "./Ground";

export const DUNGEON: FormatLook<DungeonBoard> = {
  id: "dungeon",
  title: "Dungeon Deck",
  sentence: "Open doors, map the dark and carry off the loot.",
  Cover: DungeonCover,
  Ground: DungeonGround,
  phases: [
    { name: "Begin", steps: ["untap", "hunt", "upkeep", "draw"] },
    { name: "Main", steps: ["main1"] },
    { name: "Actions", steps: ["actions"] },
    {
      name: "Combat",
      steps: ["begin_combat", "attackers", "blockers", "first_damage", "damage", "end_combat"],
    },
    { name: "Main 2", steps: ["main2"] },
    { name: "End", steps: ["end", "cleanup"] },
  ],
  answers: turnsRoom,
  commands,
  emblemOf: ({ bosses }, id) =>
    bosses.includes(id) ? { name: "Boss", icon: FEATURE_ICONS.boss } : undefined,
};

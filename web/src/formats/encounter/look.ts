import skull from "icon:crowned-skull";
import type { EncounterBoard } from "../../protocol";
import type { FormatLook } from "../look";
import { EncounterCentre } from "./Centre";
import { EncounterCover } from "./Cover";

export const ENCOUNTER: FormatLook<EncounterBoard> = {
  id: "encounter",
  title: "Encounter Magic",
  sentence:
    "Lead a party through a dungeon of monsters and traps, room by room, to the boss at the bottom of the deck.",
  Cover: EncounterCover,
  Centre: EncounterCentre,
  emblemOf: ({ boss }, id) =>
    boss?.state === "present" && boss.card?.id === id ? { name: "Boss", icon: skull } : undefined,
};

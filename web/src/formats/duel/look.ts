import type { FormatLook } from "../look";
import { DuelCentre } from "./Centre";
import { DuelCover } from "./Cover";

export const DUEL: FormatLook = {
  id: "duel",
  title: "Duel",
  sentence: "An ordinary game of Magic, against a bot or a friend.",
  Cover: DuelCover,
  Centre: DuelCentre,
};

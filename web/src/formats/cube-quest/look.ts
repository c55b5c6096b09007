import type { AnteBoard } from "../../protocol";
import type { FormatLook } from "../look";
import { AnteCentre } from "./Centre";
import { CubeQuestCover } from "./Cover";

export const CUBE_QUEST: FormatLook<AnteBoard> = {
  id: "cube-quest",
  title: "Cube Quest",
  sentence: "Win gold, shop for cards and grow a deck over a league.",
  Cover: CubeQuestCover,
  Centre: AnteCentre,
};

import type { FormatLook } from "../look";
import { CubeQuestCover } from "./Cover";

export const CUBE_QUEST: FormatLook = {
  id: "cube-quest",
  title: "Cube Quest",
  sentence: "Win gold, shop for cards and grow a deck over a league.",
  Cover: CubeQuestCover,
};

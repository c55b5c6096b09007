import type { TerritoryBoard } from "../../protocol";
import type { FormatLook } from "../look";
import { TerritoryCover } from "./Cover";
import { answers, commands } from "./commands";
import { TerritoryGround } from "./Ground";
import { report } from "./words";

export const TERRITORY: FormatLook<TerritoryBoard> = {
  id: "territory",
  title: "Territory",
  sentence: "March your creatures across a map of lands, and claim it.",
  Cover: TerritoryCover,
  Ground: TerritoryGround,
  answers,
  commands,
  remark: report,
};

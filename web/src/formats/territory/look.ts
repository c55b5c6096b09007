import type { TerritoryBoard } from "../../protocol";
import type { FormatLook } from "../look";
import { TerritoryCover } from "./Cover";
import { answers, commands } from "./commands";
import { TerritoryGround } from "./Ground";
import { aimOf } from "./orders";
import { LAND_RULES, LandDeck } from "./setup/LandDeck";
import { TerritorySeats } from "./setup/Seats";
import { report } from "./words";

export const TERRITORY: FormatLook<TerritoryBoard> = {
  id: "territory",
  title: "Territory",
  sentence: "March your creatures across a map of lands, and claim it.",
  Cover: TerritoryCover,
  Ground: TerritoryGround,
  aimOf,
  answers,
  commands,
  remark: report,
  SetupSeats: TerritorySeats,
  SetupFields: LandDeck,
  ownRules: LAND_RULES,
};

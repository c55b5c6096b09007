import type { FormatLook } from "../look";
import { TerritoryCover } from "./Cover";

export const TERRITORY: FormatLook = {
  id: "territory",
  title: "Territory",
  sentence: "March your creatures across a map of lands, and claim it.",
  Cover: TerritoryCover,
};

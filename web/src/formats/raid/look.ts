import type { FormatLook } from "../look";
import { RaidCover } from "./Cover";

export const RAID: FormatLook = {
  id: "raid",
  title: "Raid",
  sentence: "Band together against bosses that grow with your number.",
  Cover: RaidCover,
};

import type { RaidBoard } from "../../protocol";
import type { FormatLook } from "../look";
import { RaidCover } from "./Cover";
import { raidCommands } from "./commands";
import { RaidGround } from "./Ground";
import { RaidEpilogue } from "./scores/Epilogue";
import { RaidSeats } from "./setup/Seats";

export const RAID: FormatLook<RaidBoard> = {
  id: "raid",
  title: "Raid",
  sentence: "Band together against bosses that grow with your number.",
  Cover: RaidCover,
  Ground: RaidGround,
  commands: raidCommands,
  Epilogue: RaidEpilogue,
  SetupSeats: RaidSeats,
  usualSeats: 4,
};

import type { ChallengeBoard } from "../../protocol";
import type { FormatLook } from "../look";
import { ChallengeCentre } from "./Centre";
import { ChallengeCover } from "./Cover";

export const CHALLENGE: FormatLook<ChallengeBoard> = {
  id: "challenge",
  title: "The hydra and the horde",
  sentence: "Face a deck that runs itself, with any deck of yours.",
  Cover: ChallengeCover,
  Centre: ChallengeCentre,
};

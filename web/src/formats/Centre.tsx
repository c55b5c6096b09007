import type { Board } from "../protocol";
import { DuelCentre } from "./duel/Centre";
import { EncounterCentre } from "./encounter/Centre";

/** What a format puts between the two battlefields. */
export function Centre({ board }: { board: Board }) {
  switch (board.kind) {
    case "encounter":
      return <EncounterCentre board={board} />;
    case "duel":
      return <DuelCentre />;
  }
}

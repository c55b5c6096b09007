import { MoreDialog } from "./MoreDialog";
import { BidDialog } from "./now/BidDialog";
import { FillDialog } from "./now/FillDialog";
import { SpoilsDialog } from "./now/SpoilsDialog";
import { FixDialog } from "./paper/FixDialog";
import { ResultDialog } from "./paper/ResultDialog";
import { PlayersDialog } from "./people/PlayersDialog";
import { lostAntes, type Season } from "./season";
import { BundleDialog } from "./shop/BundleDialog";

export type Opened =
  | { kind: "people" | "more" | "fix" }
  | { kind: "bid"; bout: number; seat: number }
  | { kind: "fill"; seat: number }
  | { kind: "spoils" | "result"; bout: number }
  | { kind: "bundle"; seat: number; cards: readonly string[] };

export type Open = (opened: Opened | null) => void;

/** What every part of the league's home is given. */
export interface Part {
  season: Season;
  open: Open;
}

/** What a game that is over has brought: cards from the stack, or an ante. */
export function spoilsOf(season: Pick<Season, "bouts" | "ledger">, id?: number): Opened | null {
  const bout = season.bouts.find((each) => each.id === id && each.status === "over");
  if (!bout) return null;
  const reward = season.ledger.findLast((line) => line.bout === id && line.cards.length > 0);
  if (reward && bout.winner !== null) {
    return { kind: "bundle", seat: reward.player, cards: reward.cards };
  }
  return lostAntes(bout).length > 0 && !bout.on_paper ? { kind: "spoils", bout: bout.id } : null;
}

export function firstDialog(season: Season, table: string): Opened | null {
  return table ? spoilsOf(season, season.bouts.find((bout) => bout.table === table)?.id) : null;
}

export function LeagueDialog({ season, opened, open }: Part & { opened: Opened }) {
  const shared = { season, onClose: () => open(null) };
  if (opened.kind === "fill") {
    return season.holds(opened.seat) ? <FillDialog {...shared} seat={opened.seat} /> : null;
  }
  if (opened.kind === "bundle") return <BundleDialog {...shared} {...opened} />;
  if ("bout" in opened) {
    const bout = season.bout(opened.bout);
    if (!bout) return null;
    if (opened.kind === "bid") {
      return season.holds(opened.seat) ? (
        <BidDialog {...shared} bout={bout} seat={opened.seat} />
      ) : null;
    }
    if (opened.kind === "spoils") return <SpoilsDialog {...shared} bout={bout} />;
    return <ResultDialog season={season} open={open} bout={bout} />;
  }
  if (opened.kind === "people") return <PlayersDialog {...shared} />;
  return opened.kind === "fix" ? <FixDialog {...shared} /> : <MoreDialog {...shared} open={open} />;
}

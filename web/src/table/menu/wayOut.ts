import { links } from "../../app/route";
import type { TableInfo } from "../../protocol";

export const inLeague = (table: TableInfo) => table.series.startsWith("league/");

/** Where one goes on leaving a table: to its campaign or league, if it is part of one. */
export function wayOut(table: TableInfo | null): { label: string; href: string } {
  if (table?.series) {
    return { label: inLeague(table) ? "League" : "Campaign map", href: `#/${table.series}` };
  }
  return { label: "Home", href: links.home };
}

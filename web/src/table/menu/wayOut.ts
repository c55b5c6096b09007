import { links } from "../../app/route";
import type { TableInfo } from "../../protocol";

/** Where one goes on leaving a table: to its campaign, if it is part of one. */
export function wayOut(table: TableInfo | null): { label: string; href: string } {
  if (table?.series) return { label: "Campaign map", href: `#/${table.series}` };
  return { label: "Home", href: links.home };
}

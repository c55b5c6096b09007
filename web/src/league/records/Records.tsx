import { useState } from "preact/hooks";
import { Segments } from "../../ui/Segments";
import type { Part } from "../dialogs";
import { Charts } from "./Charts";
import { CrossTable } from "./CrossTable";
import { Ledger } from "./Ledger";
import { PoolList } from "./PoolList";
import { Results } from "./Results";
import "./records.css";

const TABS = { cross: "Cross table", games: "Games", ledger: "Ledger", chart: "Chart" };

export function Records({ season, open }: Part) {
  const [tab, setTab] = useState("cross");
  const own = season.holdings.filter(({ seat }) => season.player(seat).played_by === "you");
  const tabs = own.length > 0 ? { ...TABS, pool: "Pool" } : TABS;
  return (
    <section class="panel records" aria-label="Records">
      <Segments<string> label="Show" options={tabs} value={tab} onChange={setTab} />
      {tab === "cross" && <CrossTable season={season} />}
      {tab === "games" && <Results season={season} open={open} />}
      {tab === "ledger" && <Ledger season={season} />}
      {tab === "chart" && <Charts season={season} />}
      {tab === "pool" &&
        own.map(({ seat, pool }) => (
          <PoolList key={seat} season={season} seat={seat} names={pool} />
        ))}
    </section>
  );
}

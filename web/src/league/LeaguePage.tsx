import { useMemo } from "preact/hooks";
import { isHost } from "../app/keys";
import { CannotOpen } from "../series/CannotOpen";
import { PoolBuilder } from "../series/PoolBuilder";
import { useSeries } from "../series/useSeries";
import { deedsIn, leagues } from "./api";
import { LeagueHome } from "./LeagueHome";
import { PullLists } from "./paper/PullLists";
import { type Season, seasonOf } from "./season";
import "./league.css";

/** Turns in the shop pass quickly. */
const EVERY_MS = 500;

function Rebuilding({ season, seat }: { season: Season; seat: number }) {
  return (
    <PoolBuilder
      owner={season.nameOf(seat)}
      draftKey={`league.${season.id}.${seat}`}
      back={{ label: "League", href: leagues.page(season.id) }}
      load={() => season.deeds.workbench(seat)}
      save={(deck) => season.deeds.rebuild(seat, deck)}
    >
      {!season.holding(seat).may_rebuild && (
        <span class="muted">For now, only a gap can be filled</span>
      )}
    </PoolBuilder>
  );
}

function UnderWay({ id, part }: { id: string; part: string }) {
  const { view, show, error, refused } = useSeries(leagues, id, EVERY_MS);
  const season = useMemo(() => view && seasonOf(view, deedsIn(id, show)), [view]);
  if (!season) return error ? <CannotOpen kind="league" error={error} refused={refused} /> : null;
  const built = season.holdings.find(({ seat }) => part === `deck-${seat}`);
  if (built) return <Rebuilding key={built.seat} season={season} seat={built.seat} />;
  if (part === "lists") return <PullLists season={season} />;
  const table = part.startsWith("after-") ? part.slice("after-".length) : "";
  return <LeagueHome season={season} fromTable={table} error={error} />;
}

/** `part` is "deck-N" for a builder, "lists" for the pull lists, or "after-" and a table's id. */
export function LeaguePage({ id, part }: { id: string; part: string }) {
  return <UnderWay key={`${id} ${isHost.value}`} id={id} part={part} />;
}

import { useState } from "preact/hooks";
import { count } from "../../ui/words";
import { FORMAT, leagues } from "../api";
import { PoolList } from "../records/PoolList";
import type { Season } from "../season";

/** The cards to take out of the box for each player, on the screen or on a printed page each. */
export function PullLists({ season }: { season: Season }) {
  const [onlyNew, setOnlyNew] = useState(false);
  return (
    <div class="page pull-lists" data-format={FORMAT}>
      <nav class="button-row">
        <a class="button quiet" href={leagues.page(season.id)}>
          ‹ League
        </a>
        <label class="check-line">
          <input type="checkbox" checked={onlyNew} onChange={() => setOnlyNew(!onlyNew)} />
          Only the new cards
        </label>
        <button type="button" class="button primary" onClick={() => print()}>
          Print
        </button>
      </nav>
      <main class="stacked">
        <h1>Pull lists</h1>
        {season.holdings.map(({ seat, pool, new: fresh }) => (
          <section key={seat} class="panel" aria-label={season.nameOf(seat)}>
            <h2>{season.nameOf(seat)}</h2>
            <p class="muted">
              {season.title} · {season.status} · {count(pool.length, "card")}
              {season.round <= 1 && !onlyNew && ", and three of each basic land"}
            </p>
            <PoolList season={season} seat={seat} names={onlyNew ? fresh : pool} />
          </section>
        ))}
      </main>
    </div>
  );
}

import { Symbols } from "../../cards/Symbols";
import { count } from "../../ui/words";
import { copiesIn } from "../deck/groups";
import { COLOURS } from "../search/Filters";
import type { Held } from "../state/lists";

/** For each colour, how much of it the spells ask for, and how many lands give it. */
export function Colours({ spells, lands }: { spells: readonly Held[]; lands: readonly Held[] }) {
  const rows = Object.keys(COLOURS)
    .map((colour) => ({
      colour,
      symbols: spells.reduce(
        (sum, { card, count }) => sum + count * (card.mana_cost.split(colour).length - 1),
        0,
      ),
      sources: copiesIn(lands.filter(({ card }) => card.colors.includes(colour))),
    }))
    .filter(({ symbols }) => symbols);
  const all = rows.reduce((sum, { symbols }) => sum + symbols, 0);
  if (!all) return null;
  return (
    <section aria-label="Colours">
      <h3>Colours</h3>
      <ul class="colour-chart">
        {rows.map(({ colour, symbols, sources }) => (
          <li key={colour} data-frame={colour.toLowerCase()}>
            <Symbols text={`{${colour}}`} />
            <span>
              {count(symbols, "symbol")}, {count(sources, "land")}
              <i style={{ "--share": symbols / all }} />
            </span>
            <b>{Math.round((100 * symbols) / all)}%</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

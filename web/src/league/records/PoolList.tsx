import { hasType } from "../../cards/looks";
import { Mention } from "../../cards/Mention";
import { Symbols } from "../../cards/Symbols";
import type { CardView } from "../../protocol";
import { CardNames } from "../pieces";
import type { Season } from "../season";

const COLOURS: Record<string, string> = { W: "White", U: "Blue", B: "Black", R: "Red", G: "Green" };
const SECTIONS = [...Object.values(COLOURS), "Multicoloured", "Colourless", "Lands"];

function sectionOf(card: CardView): string {
  if (hasType(card, "Land")) return "Lands";
  return COLOURS[card.colors] ?? (card.colors ? "Multicoloured" : "Colourless");
}

interface Props {
  season: Season;
  seat: number;
  /** An entry for each copy. */
  names: readonly string[];
}

/** Sorted as a cube's box is: by colour, and then by name. */
export function PoolList({ season, seat, names }: Props) {
  const cards = [...new Set(names)].sort((a, b) => a.localeCompare(b));
  const fresh = season.holding(seat).new;
  const { wares } = season.player(seat);
  return (
    <>
      {wares.length > 0 && (
        <p>
          In play from the start: <CardNames season={season} names={wares} />
        </p>
      )}
      <div class="pool-list">
        {SECTIONS.map((title) => {
          const own = cards.filter((name) => sectionOf(season.card(name).card) === title);
          if (own.length === 0) return null;
          return (
            <div key={title}>
              <h3>{title}</h3>
              <ul>
                {own.map((name) => (
                  <li key={name}>
                    <span class="muted">{names.filter((each) => each === name).length}</span>
                    <span>
                      <Mention card={season.card(name).card} />{" "}
                      {fresh.includes(name) && <span class="new-mark">New</span>}
                    </span>
                    <span>
                      <Symbols text={season.card(name).card.mana_cost} />
                    </span>
                  </li>
                ))}
              </ul>
            </div>
          );
        })}
      </div>
    </>
  );
}

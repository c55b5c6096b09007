import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useSearch } from "../builder/search/useSearch";
import { inspectable } from "../cards/inspection";
import { frameOf, spokenText } from "../cards/looks";
import { Stats } from "../cards/Stats";
import { matches } from "../league/paper/CardSearch";
import type { CardView, ListedCard } from "../protocol";
import { prompt, tell } from "../table/state/game";
import { tellOf } from "./telling";

const MOST_FOUND = 8;
const FEWEST_LETTERS = 2;
/** Such as "3/3" or "2/2 flying". The server reads it. */
const SIZE = /^\d+\s*\/\s*\d+/;
const EVERY_CARD = { filters: "", format: "", within: null, fresh: [], definitions: "" };

interface Offer {
  readonly name: string;
  readonly card?: CardView;
  readonly why_not?: string;
}

function Chip({ offer, run }: { offer: Offer; run: () => void }) {
  const { name, card, why_not } = offer;
  const asked = prompt.value?.kind === "priority" || prompt.value?.kind === "name";
  return (
    <button
      type="button"
      class="paper-card"
      data-frame={card ? frameOf(card) : "c"}
      data-mark={asked && !why_not ? "option" : undefined}
      aria-description={card && spokenText(card)}
      {...(card && inspectable(card))}
      onClick={run}
    >
      {name} {card && <Stats card={card} />}
    </button>
  );
}

/** The list's cards that fit the letters come first, and then any others. */
function useOffers(listed: readonly ListedCard[], typed: string) {
  const query = typed.length < FEWEST_LETTERS || SIZE.test(typed) ? "" : typed;
  const search = useSearch(useMemo(() => ({ ...EVERY_CARD, query }), [query]));
  const names = listed.map(({ name }) => name);
  const own = matches(names, typed).flatMap((name) => listed[names.indexOf(name)] ?? []);
  const found = query && search.current ? (search.found?.cards ?? []) : [];
  const others = found.filter(({ name }) => matches([name], typed).length && !names.includes(name));
  const near = query && search.current ? (search.found?.near ?? []).map((name) => ({ name })) : [];
  const all: readonly Offer[] = [...own, ...others, ...(own.length ? [] : near)];
  if (SIZE.test(typed)) return { offers: [{ name: typed }], settled: true, search };
  const offers = typed ? all.slice(0, MOST_FOUND) : listed;
  return { offers, settled: !query || search.current, search };
}

interface Props {
  listed: readonly ListedCard[];
  /** They stand beside the field. */
  children: ComponentChildren;
}

/** The cards lie above the field, where a tablet's keyboard does not cover them. */
export function Finder({ listed, children }: Props) {
  const [typed, setTyped] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const { offers, settled, search } = useOffers(listed, typed.trim());

  function take({ name, why_not }: Offer) {
    if (why_not && prompt.value) return tell(why_not);
    setTyped("");
    field.current?.blur();
    tellOf(name);
  }

  async function takeFirst(event: Event) {
    event.preventDefault();
    if (!typed.trim()) return;
    const first = offers[0] ?? (settled ? undefined : await search.first().catch(() => undefined));
    take(first ?? { name: typed.trim() });
  }

  const empty = typed.trim() ? "No card has such a name." : "Type a few letters of a card's name.";
  return (
    <div class="card-teller">
      <div class="paper-cards">
        {offers.map((offer) => (
          <Chip key={offer.name} offer={offer} run={() => take(offer)} />
        ))}
        {offers.length === 0 && <p>{(typed && search.error) || (settled ? empty : "Looking…")}</p>}
      </div>
      <div class="paper-dock-controls">
        <form onSubmit={takeFirst}>
          <input
            ref={field}
            type="search"
            aria-label="A card's name"
            placeholder="Card name, or 3/3"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterkeyhint="go"
            maxLength={200}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </form>
        {children}
      </div>
    </div>
  );
}

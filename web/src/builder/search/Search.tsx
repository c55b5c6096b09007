import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf } from "../../app/api";
import { SyncOffer } from "../../library/SyncOffer";
import { Failure } from "../../ui/Failure";
import type { Bench } from "../state/bench";
import { stopsIn, walk } from "../state/keys";
import { held, PARTS, type Part } from "../state/lists";
import { Filters, filterQuery, NO_FILTER } from "./Filters";
import { Result } from "./Result";
import { SearchHelp } from "./SearchHelp";
import { useSearch } from "./useSearch";
import "./search.css";

const COUNT_FIRST = /^\s*([1-9]\d?)x?\s+/i;

/** CR 903.5c. */
function commanderQuery({ deck, facts, format }: Bench, part: Part): string {
  if (part === "commander") return format ? "is:commander" : "";
  const leaders = format?.has_commander ? held(deck.commander, facts) : [];
  return leaders.length ? `id<=${leaders.map((card) => card.identity).join("") || "c"}` : "";
}

export function Search({ bench }: { bench: Bench }) {
  const { deck, owned, collection } = bench;
  const [typed, setTyped] = useState("");
  const [filter, setFilter] = useState(NO_FILTER);
  const [chosenPart, setPart] = useState<Part>("main");
  const [descending, setDescending] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLParagraphElement>(null);

  const parts: Part[] = ["main", "sideboard", ...(bench.hasCommander ? ["commander" as Part] : [])];
  const part = parts.includes(chosenPart) ? chosenPart : "main";
  const query = typed.replace(COUNT_FIRST, "").trim();
  const filters = `${filterQuery(filter)} ${commanderQuery(bench, part)}`.trim();
  const fresh = filter.fresh ? collection?.fresh : undefined;
  const wanted = useMemo(() => {
    const within = fresh ?? (owned ? [...owned.keys()] : null);
    const { format, definitions } = deck;
    return { query, filters, within, fresh: collection?.fresh ?? [], format, definitions };
  }, [query, filters, fresh, owned, deck.format, deck.definitions]);
  const { found, error, current, more, first, retry } = useSearch(wanted);

  useEffect(() => void grid.current?.scrollTo(0, 0), [wanted]);
  useEffect(() => void (part === "commander" && setPart("main")), [deck.commander]);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && more(), {
      root: grid.current,
      rootMargin: "400px",
    });
    if (end.current) watcher.observe(end.current);
    return () => watcher.disconnect();
  }, [found, current]);

  // The down arrow waits for the cards that fit what is typed, unless the focus moves on.
  useLayoutEffect(() => {
    if (!descending || !current) return;
    if (document.activeElement === box.current) stopsIn(grid.current)[0]?.focus();
    setDescending(false);
  }, [descending, current]);

  async function addFirst(to: Part) {
    box.current?.select();
    const card = await first();
    if (!card) return bench.say(`Nothing was added for “${query}”.`);
    bench.add(card, to, Number(COUNT_FIRST.exec(typed)?.[1] ?? 1));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "ArrowDown") setDescending(true);
    else if (event.key !== "Enter") return;
    else if (query)
      addFirst(event.shiftKey ? "sideboard" : part).catch((e) => bench.say(messageOf(e)));
    event.preventDefault();
  }

  return (
    <section class="finder panel" aria-label="Find cards">
      <div class="finder-bar">
        <input
          ref={box}
          type="search"
          aria-label="Search cards"
          placeholder={owned ? "Search your cards" : "Search: a name, or t:goblin mv<=2"}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <select
          aria-label="Add cards to"
          value={part}
          onChange={(event) => setPart(event.currentTarget.value as Part)}
        >
          {parts.map((one) => (
            <option key={one} value={one}>
              To {PARTS[one].toLowerCase()}
            </option>
          ))}
        </select>
        <SearchHelp onTry={setTyped} />
      </div>
      <Filters filter={filter} hasFresh={!!collection?.fresh?.length} onChange={setFilter} />
      <Failure text={error} retry={retry} />
      <div
        ref={grid}
        class="finder-results"
        aria-busy={!current}
        data-typed={!!query && !found?.hint}
      >
        {found?.hint && <p class="finder-hint">{found.hint}</p>}
        <ul onKeyDown={(event) => walk(event, () => box.current?.focus())}>
          {found?.cards.map((card, at) => (
            <Result key={card.name} bench={bench} card={card} part={part} first={at === 0} />
          ))}
        </ul>
        <p ref={end} class="finder-end">
          {found?.next !== null && !error && "Looking…"}
          {found?.next === null && !found.cards.length && (
            <>
              No card {owned && "of yours "}fits that
              {(filters || bench.format) && ", within the format and the filters"}.{" "}
              {found.near.map((name) => (
                <button key={name} type="button" class="button" onClick={() => setTyped(name)}>
                  {name}?
                </button>
              ))}
            </>
          )}
        </p>
        {!owned && found?.next === null && bench.review?.has_real_cards === false && <SyncOffer />}
      </div>
    </section>
  );
}

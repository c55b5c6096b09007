import { useMemo, useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import { useSearch } from "../../builder/search/useSearch";
import { inspectable } from "../../cards/inspection";
import { spokenText } from "../../cards/looks";
import { WholeCard } from "../../cards/WholeCard";
import type { CharacterInfo } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import type { Open } from "../dialogs";
import type { Saga } from "../saga";

/** The game master finds any cards, and they wait for the character as one piece of loot. */
export function GiftDialog({ saga, hero, open }: { saga: Saga; hero: CharacterInfo; open: Open }) {
  const [query, setQuery] = useState("");
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const { run, busy, error } = useAction();
  const search = useSearch(
    useMemo(
      () => ({ query, filters: "", format: "", within: null, fresh: [], definitions: "" }),
      [query],
    ),
  );
  const { found } = search;
  const cards = chosen.map((name) => ({ name, count: 1, line: 0 }));
  const give = () => saga.deeds.give(hero.id, cards).then(() => open(null));
  return (
    <Dialog title={`A gift for ${hero.name}`} class="wide gift" onClose={() => open(null)}>
      <input
        type="search"
        aria-label="Search for a card"
        placeholder="A name, a type, or a search such as t:equipment mv<=2"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <Failure text={search.error} retry={search.retry} />
      <div class="gift-found">
        <ul class="collection">
          {found?.cards.map(({ name, card }) => (
            <li key={name}>
              <button
                type="button"
                class="piece"
                aria-description={spokenText(card)}
                {...inspectable(card)}
                onClick={() => setChosen([...chosen, name])}
              >
                <span class="spoken">Add {name}</span>
                <WholeCard card={card} />
              </button>
            </li>
          ))}
        </ul>
        {found?.next != null && (
          <button type="button" class="button" onClick={search.more}>
            More cards
          </button>
        )}
        {found?.next === null && !found.cards.length && <p class="muted">No card fits that.</p>}
        {found?.hint && <p class="muted">{found.hint}</p>}
      </div>
      <Failure text={error} />
      <div class="button-row">
        {chosen.map((name, at) => (
          <button
            key={at}
            type="button"
            class="button"
            onClick={() => setChosen(chosen.toSpliced(at, 1))}
          >
            <span class="spoken">Take back</span> {name} <span aria-hidden="true">×</span>
          </button>
        ))}
        <button
          type="button"
          class="button primary"
          disabled={busy || !chosen.length}
          onClick={() => run(give)}
        >
          Give
        </button>
      </div>
    </Dialog>
  );
}

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { AssistedMark } from "../../builder/deck/AssistedMark";
import { useSearch } from "../../builder/search/useSearch";
import { spokenText } from "../../cards/looks";
import { WholeCard } from "../../cards/WholeCard";
import { SyncOffer } from "../../library/SyncOffer";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";

const ANY_CARD = { filters: "", format: "", within: null, fresh: [], definitions: "" };

interface Props {
  title: string;
  /** The names of the file's own cards. */
  own?: readonly string[];
  copiesOf?: (name: string) => number;
  onPick: (name: string) => void;
  onClose: () => void;
}

export function CardFinder({ title, own = [], copiesOf, onPick, onClose }: Props) {
  const [query, setQuery] = useState("");
  const wanted = useMemo(() => ({ ...ANY_CARD, query }), [query]);
  const { found, error, current, more, first, retry } = useSearch(wanted);
  const box = useRef<HTMLInputElement>(null);
  const tally = (name: string) => (copiesOf?.(name) ? `×${copiesOf(name)}` : "");
  const matching = own
    .filter(Boolean)
    .filter((name) => name.toLowerCase().includes(query.toLowerCase()));
  useEffect(() => box.current?.focus(), []);
  useEffect(() => void (found?.cards.length === 0 && more()), [found]);

  async function pickFirst(event: KeyboardEvent) {
    if (event.key !== "Enter" || !query) return;
    event.preventDefault();
    const name = matching[0] ?? (await first().catch(retry))?.name;
    if (name) onPick(name);
  }

  return (
    <Dialog title={title} class="wide studio-finder" onClose={onClose}>
      <input
        ref={box}
        type="search"
        aria-label="Search cards"
        placeholder="A name, or a search such as t:goblin mv<3"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={pickFirst}
      />
      <SyncOffer />
      <Failure text={error} retry={retry} />
      {matching.length > 0 && (
        <div class="studio-adders">
          <span class="muted">In this file:</span>
          {matching.slice(0, 12).map((name) => (
            <button key={name} type="button" class="button" onClick={() => onPick(name)}>
              {name} {tally(name)}
            </button>
          ))}
        </div>
      )}
      {found?.hint && <p class="muted">{found.hint}</p>}
      <ul class="studio-found">
        {found?.cards.map(({ name, card }) => (
          <li key={name}>
            <button type="button" aria-description={spokenText(card)} onClick={() => onPick(name)}>
              <span class="spoken">{name}</span>
              <WholeCard card={card} />
            </button>
            <span aria-live="polite">
              <AssistedMark card={card} /> {tally(name)}
            </span>
          </li>
        ))}
      </ul>
      {current && found?.cards.length === 0 && found.next === null && (
        <p role="status">No card was found. {found.near[0] && `Try "${found.near[0]}".`}</p>
      )}
      {found?.next != null && (
        <button type="button" class="button" onClick={more}>
          More cards
        </button>
      )}
    </Dialog>
  );
}

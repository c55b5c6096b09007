import quill from "icon:quill-ink";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { links } from "../../app/route";
import { useRequest } from "../../app/useRequest";
import type { DeckChoice, Decklist, DeckSummary } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { count } from "../../ui/words";
import { decksApi } from "../api";
import { type Brought, ListInput, NOTHING_BROUGHT } from "../files/ListInput";
import { keptDraft, NEW_DECK } from "../state/draft";
import { asText } from "../state/lists";
import { Advice } from "./Advice";
import { Cover } from "./Cover";
import { favourite } from "./favourite";
import { useShelf } from "./useShelf";

const MOST_TILES = 7;

interface Props {
  format: string;
  /** The ids of the built-in decks that suit the format. */
  suggested: readonly string[];
  value: DeckChoice;
  onChange: (value: DeckChoice) => void;
  /** Whether it is the player's own seat, which starts on the deck that they last chose. */
  own?: boolean;
}

interface ChosenProps {
  summary: DeckSummary;
  format: string;
  onCut: (deck: Decklist) => void;
}

function Chosen({ summary, format, onCut }: ChosenProps) {
  const { value, error, reload } = useRequest(() => decksApi.open(summary.id));
  const words = summary.description || `${count(summary.size, "card")}.`;
  return (
    <>
      <Failure text={error} retry={reload} />
      {summary.unknown > 0 && (
        <p class="failure" role="alert">
          This deck has {count(summary.unknown, "unknown name")}.
          <a class="button" href={links.deck(summary.id)}>
            Mend it
          </a>
        </p>
      )}
      {value ? (
        <Advice deck={value.deck} format={format} onCut={onCut}>
          {words}
        </Advice>
      ) : (
        <p class="deck-advice">
          {words} <span class="link to-come">See its cards</span>
        </p>
      )}
    </>
  );
}

export function DeckPicker({ format, suggested, value, onChange, own = false }: Props) {
  const group = useId();
  const { shelf, error, reload } = useShelf();
  const [brought, setBrought] = useState<Brought>(() =>
    typeof value.deck_list === "string"
      ? { ...NOTHING_BROUGHT, source: value.deck_list }
      : { ...NOTHING_BROUGHT, deck: value.deck_list },
  );
  const stored = shelf?.stored.filter(({ fault }) => !fault) ?? [];
  const all = [...stored, ...(shelf?.built_in ?? [])];
  const named = (id: string) => all.find((deck) => deck.id === id);
  const chosen = named(value.deck);
  const first = suggested.flatMap((id) => named(id) ?? []);
  const likely = [...first, ...stored.slice(0, Math.max(2, MOST_TILES - first.length))];
  const tiles = chosen && !likely.includes(chosen) ? [...likely, chosen] : likely;
  const others = all.filter((deck) => !tiles.includes(deck));
  const homemade = shelf?.may_change === false && !brought.deck && keptDraft(NEW_DECK);

  function choose(deck: string) {
    if (own) favourite.set(format, deck);
    onChange({ deck, deck_list: "" });
  }

  // Until the text has been read, the text itself is the choice, so nothing waits on the reading.
  function bring(list: Brought) {
    setBrought(list);
    onChange({
      deck: "",
      deck_list: list.deck ?? (list.source instanceof File ? "" : list.source),
    });
  }

  /** The cut deck comes as a list that can be changed further. A stored deck stays as it was. */
  function takeCut(deck: Decklist) {
    bring({ source: asText(deck), deck });
  }

  useEffect(() => {
    const last = own && named(favourite.get(format) ?? "");
    if (last && value.deck && !last.unknown) choose(last.id);
  }, [shelf]);

  const tile = (id: string, title: string, cover: ComponentChildren, pick: () => void) => (
    <label key={id} class="deck-tile">
      <input type="radio" name={group} checked={value.deck === id} onChange={pick} />
      {cover}
      <span>{title}</span>
    </label>
  );
  return (
    <div class="deck-picker">
      <Failure text={error} retry={reload} />
      <div class="deck-tiles" role="radiogroup" aria-label="Deck">
        {tiles.map((deck) =>
          tile(deck.id, deck.title, <Cover deck={deck} />, () => choose(deck.id)),
        )}
        {tile("", "Paste a list", <Cover icon={quill} />, () => bring(brought))}
      </div>
      {others.length > 0 && (
        <select aria-label="More decks" value="" onChange={(e) => choose(e.currentTarget.value)}>
          <option value="">{count(others.length, "more deck")}…</option>
          {others.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      )}
      {chosen && (
        <Chosen
          key={chosen.id}
          summary={chosen}
          format={first.includes(chosen) ? "" : format}
          onCut={takeCut}
        />
      )}
      {!value.deck && <ListInput required value={brought} onChange={bring} />}
      {!value.deck && brought.deck && (
        <Advice deck={brought.deck} format={format} onCut={takeCut} />
      )}
      {homemade && (
        <button type="button" class="link" onClick={() => bring({ source: "", deck: homemade })}>
          Use {homemade.title || "the deck"}, which I built in this browser
        </button>
      )}
    </div>
  );
}

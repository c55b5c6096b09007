import { useState } from "preact/hooks";
import { go, links } from "../../app/route";
import { useAction } from "../../app/useAction";
import { useRequest } from "../../app/useRequest";
import type { Decklist, DeckSummary } from "../../protocol";
import { confirmFirst } from "../../ui/ConfirmDialog";
import { Failure } from "../../ui/Failure";
import { count, timeAgo } from "../../ui/words";
import { decksApi } from "../api";
import { ImportDialog } from "../files/ImportDialog";
import { useDrop } from "../files/useDrop";
import { Cover } from "../picker/Cover";
import { forgetDraft, keptDraft, NEW_DECK } from "../state/draft";
import { copyOf } from "../state/lists";
import { RenameDialog } from "./RenameDialog";

const FEWEST_TO_FILTER = 9;

interface BoxProps {
  deck: DeckSummary;
  format?: string;
  actions: Record<string, false | (() => void)>;
}

function DeckBox({ deck, format, actions }: BoxProps) {
  const facts = [count(deck.size, "card"), format, deck.saved_at && timeAgo(deck.saved_at)];
  const trouble = deck.fault || (deck.unknown > 0 && `${count(deck.unknown, "unknown name")}`);
  return (
    <li class="panel deck-box">
      <a href={links.deck(deck.id)}>
        <Cover deck={deck} />
        <strong>{deck.title}</strong>
        <span>{facts.filter(Boolean).join(" · ")}</span>
        {trouble && <span class="deck-trouble">{trouble}</span>}
      </a>
      <div>
        {Object.entries(actions).map(
          ([verb, act]) =>
            act && (
              <button
                key={verb}
                type="button"
                class="button quiet"
                aria-label={`${verb} ${deck.title}`}
                onClick={act}
              >
                {verb}
              </button>
            ),
        )}
      </div>
    </li>
  );
}

export function MyDecks() {
  const { value: shelf, error, reload } = useRequest(decksApi.shelf);
  const formats = useRequest(decksApi.formats).value?.formats;
  const [source, setSource] = useState<File | string | null>(null);
  const [renaming, setRenaming] = useState<DeckSummary | null>(null);
  const [typed, setTyped] = useState("");
  const copying = useAction();
  const mayChange = !!shelf?.may_change;
  const drop = useDrop((file) => mayChange && setSource(file));

  const store = async (deck: Decklist) => go(links.deck((await decksApi.create(deck)).id));
  const copy = async (id: string) => {
    await decksApi.create(copyOf((await decksApi.open(id)).deck));
    reload();
  };
  const remove = ({ id, title }: DeckSummary) =>
    confirmFirst({
      title: "Delete this deck?",
      text: `${title} will be gone for good. Games that are played with it go on.`,
      verb: "Delete",
      act: () => decksApi.delete(id).then(() => [forgetDraft(id), reload()]),
    });
  const boxes = (decks: readonly DeckSummary[], stored: boolean) => (
    <ul class="deck-boxes">
      {decks
        .filter(({ title }) => title.toLowerCase().includes(typed.toLowerCase()))
        .map((deck) => (
          <DeckBox
            key={deck.id}
            deck={deck}
            format={formats?.find(({ id }) => id === deck.format)?.title}
            actions={{
              Copy: mayChange && !deck.fault && (() => copying.run(() => copy(deck.id))),
              Rename: mayChange && stored && !deck.fault && (() => setRenaming(deck)),
              Delete: mayChange && stored && (() => remove(deck)),
            }}
          />
        ))}
    </ul>
  );

  return (
    <div class="page my-decks" {...drop}>
      <nav>
        <a class="button quiet" href={links.home}>
          ‹ Manaquest
        </a>
      </nav>
      <main>
        <header>
          <h1>{shelf?.may_change === false ? "Decks" : "My decks"}</h1>
          {(shelf?.stored.length ?? 0) >= FEWEST_TO_FILTER && (
            <input
              type="search"
              aria-label="Find a deck"
              placeholder="Find a deck"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          )}
          {mayChange && (
            <button type="button" class="button" onClick={() => setSource("")}>
              Import a deck
            </button>
          )}
          <a class="button primary" href={links.deck(NEW_DECK)}>
            {keptDraft(NEW_DECK) ? "Go on with my deck" : "New deck"}
          </a>
        </header>
        <Failure text={error} retry={reload} />
        <Failure text={copying.error} />
        {mayChange && !shelf.stored.length && (
          <p class="panel no-decks">
            No decks yet. Start a new one, copy a built-in one, or drop a deck file on this page.
          </p>
        )}
        {shelf && boxes(shelf.stored, true)}
        {shelf && <h2>Built in</h2>}
        {shelf && boxes(shelf.built_in, false)}
      </main>
      {source !== null && (
        <ImportDialog
          title="Import a deck"
          source={source}
          uses={{ "Save the deck": store }}
          onClose={() => setSource(null)}
        />
      )}
      {renaming && <RenameDialog deck={renaming} onClose={() => [setRenaming(null), reload()]} />}
    </div>
  );
}

import { links } from "../../app/route";
import { useRequest } from "../../app/useRequest";
import type { SavedDeck } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { decksApi } from "../api";
import { NEW_DECK } from "../state/draft";
import { copyOf, NO_CARDS } from "../state/lists";
import { Editor } from "./Editor";
import { MyDecks } from "./MyDecks";
import "./pages.css";

/** A built-in deck opens as a copy, which is stored if it is changed. */
async function open(id: string): Promise<SavedDeck> {
  if (id === NEW_DECK) return { id, revision: 0, deck: NO_CARDS };
  const saved = await decksApi.open(id);
  return saved.revision ? saved : { ...saved, deck: copyOf(saved.deck) };
}

function DeckPage({ id }: { id: string }) {
  const { value, error, reload } = useRequest(() => open(id));
  return (
    <main class="deck-page">
      <h1 class="spoken">Deck builder</h1>
      {error && (
        <a class="button quiet" href={links.decks}>
          ‹ Decks
        </a>
      )}
      <Failure text={error} retry={reload} />
      {value && <Editor opened={value} />}
    </main>
  );
}

/** All the decks, or with an id the builder on that one. */
export function DecksPage({ id }: { id: string }) {
  return id ? <DeckPage key={id} id={id} /> : <MyDecks />;
}

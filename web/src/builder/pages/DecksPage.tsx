import { links } from "../../app/route";
import { useRequest } from "../../app/useRequest";
import type { SavedDeck } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { decksApi } from "../api";
import { NEW_DECK } from "../state/draft";
import { NO_CARDS } from "../state/lists";
import { Editor } from "./Editor";
import { MyDecks } from "./MyDecks";
import "./pages.css";

async function open(id: string): Promise<SavedDeck> {
  return id === NEW_DECK ? { id, revision: 0, deck: NO_CARDS } : decksApi.open(id);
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

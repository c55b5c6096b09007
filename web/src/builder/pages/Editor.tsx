import { useRef, useState } from "preact/hooks";
import { isHost } from "../../app/keys";
import { links } from "../../app/route";
import type { Decklist, SavedDeck } from "../../protocol";
import { decksApi } from "../api";
import { Builder } from "../Builder";
import { PlayDialog } from "./PlayDialog";
import { useOwnCollection } from "./useOwnCollection";

/** The builder on one deck. A new or built-in deck becomes a stored one with its first change. */
export function Editor({ opened }: { opened: SavedDeck }) {
  const latest = useRef(opened);
  const [id, setId] = useState(opened.id);
  const [playing, setPlaying] = useState(false);
  const { collection, controls } = useOwnCollection();

  async function saveAsNew(deck: Decklist) {
    const place = links.deck(latest.current.id);
    latest.current = await decksApi.create(deck);
    setId(latest.current.id);
    // Only the address changes, so that the builder keeps its search and its history.
    if (location.hash === place) history.replaceState(null, "", links.deck(latest.current.id));
  }

  async function save(deck: Decklist) {
    const { id, revision } = latest.current;
    if (!revision) return saveAsNew(deck);
    latest.current = await decksApi.change(id, { revision, deck });
  }

  return (
    <Builder
      deck={opened.deck}
      draftKey={id}
      onSave={isHost.value ? save : undefined}
      onSaveCopy={latest.current.revision ? saveAsNew : undefined}
      collection={collection}
      back={
        <a class="button quiet" href={links.decks}>
          ‹ Decks
        </a>
      }
    >
      {controls}
      {isHost.value && latest.current.deck.main.length + latest.current.revision > 0 && (
        <button type="button" class="button primary" onClick={() => setPlaying(true)}>
          Play
        </button>
      )}
      {playing && <PlayDialog deck={id} onClose={() => setPlaying(false)} />}
    </Builder>
  );
}

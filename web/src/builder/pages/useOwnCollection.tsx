import { useState } from "preact/hooks";
import type { Copies, Decklist } from "../../protocol";
import { count } from "../../ui/words";
import { ImportDialog } from "../files/ImportDialog";
import { keep, recall } from "../state/kept";
import { linesOf, merged, total } from "../state/lists";

interface Kept {
  readonly cards: readonly Copies[];
  readonly on: boolean;
}

/** The cards that the player owns, kept in this browser, and the controls to bring and use them. */
export function useOwnCollection() {
  const [kept, setKept] = useState(() => recall<Kept>("collection"));
  const [asking, setAsking] = useState(false);

  function set(next: Kept | null) {
    setKept(next);
    keep("collection", next);
  }

  const take = (list: Decklist) => set({ cards: merged(linesOf(list)), on: true });
  const now = kept
    ? ` It takes the place of your present ${count(total(kept.cards), "card")}.`
    : "";
  const controls = (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Collection
      </button>
      {kept && (
        <button
          type="button"
          class="button chip"
          aria-pressed={kept.on}
          onClick={() => set({ ...kept, on: !kept.on })}
        >
          Only my cards
        </button>
      )}
      {asking && (
        <ImportDialog
          title="Your collection"
          text={`Bring a list or a CSV export of the cards that you own, to build from those alone. Basic lands are free.${now}`}
          source=""
          uses={{ "Build from these": take }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
  return { collection: kept?.on ? { cards: kept.cards } : undefined, controls };
}

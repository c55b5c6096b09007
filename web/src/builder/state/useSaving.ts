import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../app/api";
import type { Decklist } from "../../protocol";
import type { Draft } from "./draft";

const PAUSE_MS = 500;

export type Save = (deck: Decklist) => Promise<unknown>;

let queue = Promise.resolve();

/** For a page that reads decks, since the builder may still be saving one as that page opens. */
export async function savesSettled() {
  await queue;
}

/** One save at a time. If `automatic`, each change is saved after a pause, or on leaving. */
export function useSaving(draft: Draft, onSave: Save | undefined, automatic: boolean) {
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  const latest = useRef(onSave);
  latest.current = onSave;

  function save(otherWay?: Save) {
    setBusy(true);
    queue = queue.then(async () => {
      const deck = draft.deck.value;
      try {
        if (automatic && !otherWay && !draft.unsaved.value) return;
        await (otherWay ?? latest.current)?.(deck);
        draft.markSaved(deck);
        setError("");
      } catch (failure) {
        setError(messageOf(failure));
      } finally {
        setBusy(false);
      }
    });
  }

  // A refusal was of the deck as it then was.
  useEffect(() => void (automatic || setError("")), [draft.deck.value]);

  const due = automatic && !!onSave;
  useEffect(() => {
    if (!due || !draft.unsaved.value) return;
    const timer = setTimeout(() => save(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [due, draft.deck.value, draft.unsaved.value]);
  useLayoutEffect(() => () => void (due && save()), [due]);

  return { error, busy, save };
}

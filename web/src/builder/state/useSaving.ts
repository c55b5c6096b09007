import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../app/api";
import type { Decklist } from "../../protocol";
import type { Draft } from "./draft";

const PAUSE_MS = 500;

export type Save = (deck: Decklist) => Promise<unknown>;

/** One save at a time. If `automatic`, each change is saved after a pause, or on leaving. */
export function useSaving(draft: Draft, onSave: Save | undefined, automatic: boolean) {
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  const queue = useRef(Promise.resolve());
  const latest = useRef(onSave);
  latest.current = onSave;

  function save(how = latest.current) {
    setBusy(true);
    queue.current = queue.current.then(async () => {
      const deck = draft.deck.value;
      try {
        if (automatic && how === latest.current && !draft.unsaved.value) return;
        await how?.(deck);
        draft.markSaved(deck);
        setError("");
      } catch (failure) {
        setError(messageOf(failure));
      } finally {
        setBusy(false);
      }
    });
  }

  const due = automatic && !!onSave;
  useEffect(() => {
    if (!due || !draft.unsaved.value) return;
    const timer = setTimeout(() => save(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [due, draft.deck.value, draft.unsaved.value]);
  useEffect(() => () => void (due && save()), [due]);

  return { error, busy, save };
}

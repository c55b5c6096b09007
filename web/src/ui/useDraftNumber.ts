import type { TargetedEvent } from "preact";
import { useState } from "preact/hooks";

type Entry = TargetedEvent<HTMLInputElement>;

/**
 * The props of an input whose number counts only when the person has finished typing or dragging.
 * Until then it is held here, since a redrawn page would put the old number back.
 */
export function useDraftNumber(value: number, commit: (value: number) => void) {
  const [draft, setDraft] = useState<string | null>(null);
  return {
    value: draft ?? value,
    onInput: ({ currentTarget }: Entry) => setDraft(currentTarget.value),
    onChange({ currentTarget: { valueAsNumber } }: Entry) {
      setDraft(null);
      if (!Number.isNaN(valueAsNumber)) commit(valueAsNumber);
    },
    onBlur: () => setDraft(null),
  };
}

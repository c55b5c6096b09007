import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { Decklist } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { type Brought, ListInput } from "./ListInput";

interface Props {
  title: string;
  text?: string;
  source: File | string;
  /** What can be done with the list, by the words of its button. The last is the usual one. */
  uses: Readonly<Record<string, (deck: Decklist) => unknown>>;
  onClose: () => void;
}

export function ImportDialog({ title, text, source, uses, onClose }: Props) {
  const [brought, setBrought] = useState<Brought>({ source, deck: null });
  const { busy, error, run } = useAction();
  const { deck } = brought;
  return (
    <Dialog title={title} class="import-dialog" onClose={onClose}>
      {text && <p>{text}</p>}
      <ListInput value={brought} onChange={setBrought} />
      <Failure text={error} />
      <div class="button-row">
        {Object.entries(uses).map(([label, use], at, all) => (
          <button
            key={label}
            type="button"
            class={at === all.length - 1 ? "button primary" : "button"}
            disabled={!deck || busy}
            onClick={() => deck && run(() => Promise.resolve(use(deck)).then(onClose))}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

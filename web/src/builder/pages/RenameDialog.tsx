import { useEffect, useRef } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { DeckSummary } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { decksApi } from "../api";
import { LONGEST_TITLE } from "../state/lists";

export function RenameDialog({ deck, onClose }: { deck: DeckSummary; onClose: () => void }) {
  const field = useRef<HTMLInputElement>(null);
  const { busy, error, run } = useAction();
  useEffect(() => field.current?.select(), []);

  async function rename() {
    const { revision, deck: list } = await decksApi.open(deck.id);
    await decksApi.change(deck.id, {
      revision,
      deck: { ...list, title: field.current?.value ?? "" },
    });
    onClose();
  }

  return (
    <Dialog title="Rename" onClose={onClose}>
      <form
        class="rename"
        onSubmit={(event) => {
          event.preventDefault();
          run(rename);
        }}
      >
        <input
          ref={field}
          aria-label="Deck name"
          required
          maxLength={LONGEST_TITLE}
          defaultValue={deck.title}
        />
        <button type="submit" class="button primary" disabled={busy}>
          Rename
        </button>
      </form>
      <Failure text={error} />
    </Dialog>
  );
}

import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import { DeckPicker } from "../../builder/picker/DeckPicker";
import type { Attendance, DeckChoice } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { people } from "./api";

interface Props {
  attendance: Attendance;
  seat: number;
  onClose: () => void;
}

export function ChangeDeck({ attendance: { table, decks }, seat, onClose }: Props) {
  const [deck, setDeck] = useState<DeckChoice>({ deck: decks[0] ?? "", deck_list: "" });
  const { run, busy, error } = useAction();
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => people.changeDeck(table.id, seat, deck).then(onClose));
  };
  return (
    <Dialog title="Choose a deck" onClose={onClose}>
      <form class="setup-choices" onSubmit={submit}>
        <DeckPicker suggested={decks} format={table.format} value={deck} onChange={setDeck} />
        <Failure text={error} />
        <button type="submit" class="button primary" disabled={busy}>
          Take this deck
        </button>
      </form>
    </Dialog>
  );
}

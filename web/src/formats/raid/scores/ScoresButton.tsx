import { useState } from "preact/hooks";
import { table } from "../../../table/state/game";
import { Dialog } from "../../../ui/Dialog";
import { Scores } from "./Scores";

export function ScoresButton() {
  const [open, setOpen] = useState(false);
  const competition = table.value?.competition;
  if (!competition) return null;
  const stage = `Raid ${competition.game} of ${competition.scores.length}`;
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        Scores
      </button>
      {open && (
        <Dialog title={stage} onClose={() => setOpen(false)}>
          <Scores competition={competition} />
        </Dialog>
      )}
    </>
  );
}

import { useState } from "preact/hooks";
import type { Chance } from "../protocol";
import { send } from "../table/state/connection";
import { table } from "../table/state/game";
import { skip } from "../table/state/playback";
import { Dialog } from "../ui/Dialog";
import { watchful } from "./state";

/** The other side's turn is not held up. A player with a response takes the game back to it. */
export function Response({ chances }: { chances: readonly Chance[] }) {
  const [open, setOpen] = useState(false);
  const stands = table.value?.finished && (table.value.series || table.value.competition);

  function goBack(page: number) {
    setOpen(false);
    skip();
    send({ kind: "interject", page });
  }

  return (
    <>
      <button
        type="button"
        class="button respond"
        onClick={() => setOpen(true)}
        disabled={!!stands}
      >
        Wait, I respond
      </button>
      {open && (
        <Dialog title="When do you respond?" onClose={() => setOpen(false)}>
          <div class="choices">
            {chances.map(({ page, label }) => (
              <button key={page} type="button" class="button choice" onClick={() => goBack(page)}>
                {label}
              </button>
            ))}
            {chances.length === 0 && (
              <p>Nothing has happened since your last decision. Undo goes further back.</p>
            )}
            <label class="on-paper">
              <input
                type="checkbox"
                checked={watchful.value}
                onChange={() => (watchful.value = !watchful.value)}
              />
              Always stop where I could respond
            </label>
          </div>
        </Dialog>
      )}
    </>
  );
}

import flag from "icon:flying-flag";
import hourglass from "icon:sands-of-time";
import deck from "icon:stack";
import { useState } from "preact/hooks";
import { Symbols } from "../../cards/Symbols";
import type { DungeonBoard } from "../../protocol";
import { table } from "../../table/state/game";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";

const FEW_TURNS = 3;

function Aims({ board }: { board: DungeonBoard }) {
  return board.goal.map(({ text, done }) => (
    <span key={text} class="aim" data-done={done}>
      {text}
      {done && <span class="spoken">, done</span>}
    </span>
  ));
}

/** The goal is always in view, and opens the rest of the scenario's sheet (D1). */
export function Goal({ board }: { board: DungeonBoard }) {
  const [open, setOpen] = useState(false);
  return (
    <section class="goal" aria-label="The goal">
      <button type="button" title="Read the scenario" onClick={() => setOpen(true)}>
        <Icon of={flag} />
        <span class="aims">
          <Aims board={board} />
        </span>
      </button>
      {board.turns_left !== null && (
        <p data-urgent={board.turns_left <= FEW_TURNS}>
          <Icon of={hourglass} /> {count(board.turns_left, "turn")} left
        </p>
      )}
      <p title="Cards left in the room deck">
        <Icon of={deck} /> {board.cards_left}
        <span class="spoken"> cards are left in the room deck</span>
      </p>
      {open && (
        <Dialog
          title={table.value?.title ?? "The scenario"}
          class="scenario"
          onClose={() => setOpen(false)}
        >
          <p>{board.scene}</p>
          <h3>The goal</h3>
          <Aims board={board} />
          {board.special_rules.length > 0 && <h3>Special rules</h3>}
          {board.special_rules.map((text) => (
            <p key={text}>
              <Symbols text={text} />
            </p>
          ))}
          {board.undrawn.length > 0 && (
            <>
              <h3>Still in the room deck</h3>
              <p>{board.undrawn.join(", ")}. Only you see this.</p>
            </>
          )}
        </Dialog>
      )}
    </section>
  );
}

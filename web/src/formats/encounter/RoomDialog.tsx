import { Mention } from "../../cards/Mention";
import { Symbols } from "../../cards/Symbols";
import { WholeCard } from "../../cards/WholeCard";
import type { EncounterBoard } from "../../protocol";
import { Dialog } from "../../ui/Dialog";

export function RoomDialog({ board, onClose }: { board: EncounterBoard; onClose: () => void }) {
  return (
    <Dialog
      title={board.room > 0 ? `Room ${board.room}` : "The gate"}
      class="wide"
      onClose={onClose}
    >
      {board.revealed.length === 0 && <p>No card has been revealed yet.</p>}
      <div class="card-grid">
        {board.revealed.map((card, at) => (
          <Mention key={at} card={card} class="piece">
            <WholeCard card={card} />
          </Mention>
        ))}
      </div>
      {board.traps.length > 0 && <h3>Traps</h3>}
      {board.traps.map((trap, at) => (
        <p key={at}>
          <strong>{trap.name}</strong> ({trap.lasting ? "in force" : "sprung"}):{" "}
          <Symbols text={trap.text} />
        </p>
      ))}
    </Dialog>
  );
}

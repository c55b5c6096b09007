import gate from "icon:dungeon-gate";
import hourglass from "icon:sands-of-time";
import { useState } from "preact/hooks";
import type { EncounterBoard } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import { Descent } from "./Descent";
import { RoomDialog } from "./RoomDialog";
import { Traps } from "./Traps";
import "./encounter.css";

/** E8: the table counts down the last three turns. */
const COUNTDOWN = 3;

function Patience({ board }: { board: EncounterBoard }) {
  if (board.patience === null || board.patience > COUNTDOWN) return null;
  const what = board.cards_left > 0 ? "The next room opens" : "The monsters grow";
  return (
    <p class="patience">
      <Icon of={hourglass} />
      {board.patience > 0 ? `${what} in ${count(board.patience, "turn")}` : `${what} each turn`}
    </p>
  );
}

export function EncounterCentre({ board }: { board: EncounterBoard }) {
  const [looking, setLooking] = useState(false);
  const look = () => setLooking(true);
  return (
    <section class="room" aria-label="The room">
      <button type="button" class="room-name" title="Look at this room's cards" onClick={look}>
        <Icon of={gate} />
        {board.room > 0 ? `Room ${board.room}` : "The gate"}
      </button>
      <Descent board={board} />
      <div class="room-dangers">
        <Patience board={board} />
        <Traps traps={board.traps} onOpen={look} />
      </div>
      {looking && <RoomDialog board={board} onClose={() => setLooking(false)} />}
    </section>
  );
}

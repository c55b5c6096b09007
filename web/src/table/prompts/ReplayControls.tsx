import type { Replay } from "../../protocol";
import { useDraftNumber } from "../../ui/useDraftNumber";
import { send } from "../state/connection";

/** Steps through a game that is over. */
export function ReplayControls({ replay: { place, last } }: { replay: Replay }) {
  const go = (wanted: number) =>
    send({ kind: "look_back", place: wanted >= last ? null : Math.max(0, wanted) });
  const dragged = useDraftNumber(place, go);
  return (
    <div class="replay">
      <button
        type="button"
        class="button"
        aria-label="Step back"
        aria-disabled={place === 0}
        onClick={() => go(place - 1)}
      >
        ←
      </button>
      <input type="range" aria-label="Moment of the game" min={0} max={last} {...dragged} />
      <button
        type="button"
        class="button"
        aria-label="Step forward"
        aria-disabled={place === last}
        onClick={() => go(place + 1)}
      >
        →
      </button>
    </div>
  );
}

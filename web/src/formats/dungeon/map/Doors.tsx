import padlock from "icon:padlock";
import type { ChamberView, DoorView } from "../../../protocol";
import { CELL, centreOf, keyOf, toward } from "./geometry";

/** A door as it is in the north wall, seen from above. */
function Leaf({ door }: { door: DoorView }) {
  return (
    <>
      {door.open ? (
        <path class="timber" d="M-19 0h5v20h-5zM14 0h5v20h-5z" />
      ) : (
        <path class="timber" d="M-20-6h40v12h-40zM-10-6v12M0-6v12M10-6v12" />
      )}
      <path class="jamb" d="M-29-8h11v16h-11zM18-8h11v16H18z" />
      {door.one_way && <path class="one-way" d="M0-30l14 15H5v15H-5v-15h-9z" />}
    </>
  );
}

/** Two doors that face each other are drawn as one, which is locked if either is. */
export function Doors({ rooms }: { rooms: readonly ChamberView[] }) {
  const all = rooms.flatMap(({ square, doors }) =>
    doors.map((door) => ({ door, at: toward(centreOf(square), door.side, CELL / 2) })),
  );
  const plainFirst = all.toSorted((a, b) => a.door.lock.length - b.door.lock.length);
  const distinct = new Map(plainFirst.map((each) => [keyOf(each.at), each]));
  return (
    <g class="doors">
      {[...distinct].map(([key, { door, at }]) => (
        <g key={key} transform={`translate(${at})`}>
          <g transform={`rotate(${door.side * 90})`}>
            <Leaf door={door} />
          </g>
          {door.lock && (
            <g class="lock">
              <circle r="14" />
              <path transform="scale(0.042) translate(-256 -256)" d={padlock.paths.join(" ")} />
            </g>
          )}
        </g>
      ))}
    </g>
  );
}

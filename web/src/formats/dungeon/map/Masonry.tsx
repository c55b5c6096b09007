import pottery from "icon:broken-pottery";
import bones from "icon:crossed-bones";
import mushrooms from "icon:mushrooms";
import web from "icon:spider-web";
import stones from "icon:stone-pile";
import type { ComponentChildren } from "preact";
import type { ChamberView, DoorView } from "../../../protocol";
import {
  CELL,
  CORRIDOR,
  centreOf,
  floorOf,
  halfOf,
  keyOf,
  roomAt,
  toward,
  whimsOf,
} from "./geometry";

const LITTER = [bones, mushrooms, pottery, web, stones];
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

export function Textures() {
  return (
    <defs>
      <pattern id="flagstones" width="72" height="48" patternUnits="userSpaceOnUse">
        <path class="joint" d="M0 0h72v48H0z" />
        <path class="flag" d="M1 1h26v22H1zM41 25h30v22H41z" />
        <path class="flag worn" d="M29 1h18v22H29zM1 25h14v22H1z" />
        <path class="flag pale" d="M49 1h22v22H49zM17 25h22v22H17z" />
        <path class="crack" d="M8 1l4 8-3 5m49 33l-3-7 4-4" />
      </pattern>
      <pattern id="hatching" width="28" height="28" patternUnits="userSpaceOnUse">
        <path class="hatch" d="M1 2l12 1M1 7h12M1 12l12-1M17 1l-1 12M21 1v12M25 1l1 12" />
        <path class="hatch" d="M2 15l1 12M7 15v12M12 15l-1 12M15 17l12-1M15 21h12M15 25l12 1" />
      </pattern>
      <radialGradient id="torchlight" r="0.72">
        <stop class="flame" offset="0" />
        <stop class="ember" offset="0.6" />
        <stop class="gloom" offset="1" />
      </radialGradient>
    </defs>
  );
}

/** A passage runs to the edge of its square or, if it is one-way, on to the wall that it meets. */
function passageOf(room: ChamberView, door: DoorView, rooms: readonly ChamberView[]): string {
  const beyond = door.one_way ? roomAt(rooms, toward(room.square, door.side)) : undefined;
  const end = beyond ? CELL - halfOf(beyond) - 8 : CELL / 2 + 0.5;
  const [x1, y1] = toward(toward([0, 0], door.side, halfOf(room) - 1), (door.side + 1) % 4, -20);
  const [x2, y2] = toward(
    toward([x1, y1], door.side, end - halfOf(room) + 1),
    (door.side + 1) % 4,
    CORRIDOR,
  );
  return `M${x1} ${y1}H${x2}V${y2}H${x1}z`;
}

/** Pillars in the greater halls, and whatever time has left on the floor. */
function Dressing({ room }: { room: ChamberView }) {
  const [half, whim] = [halfOf(room), whimsOf(room)];
  const litter = CORNERS.slice(1).map(([dx, dy]) => {
    const drawing = LITTER[Math.floor(whim() * LITTER.length * 1.6)];
    const [x, y] = [dx * half * (0.3 + whim() * 0.3), dy * half * (0.3 + whim() * 0.3)];
    const transform = `translate(${x} ${y}) rotate(${whim() * 70 - 35}) scale(0.04) translate(-256 -256)`;
    return (
      drawing && (
        <path key={transform} class="litter" transform={transform} d={drawing.paths.join(" ")} />
      )
    );
  });
  return (
    <>
      {room.size === "colossal" && <circle class="mosaic" r={half * 0.42} />}
      {litter}
      {room.traverse > 2 &&
        CORNERS.map(([dx, dy]) => (
          <circle
            key={`${dx}${dy}`}
            class="pillar"
            cx={dx * half * 0.56}
            cy={dy * half * 0.56}
            r="7"
          />
        ))}
    </>
  );
}

interface Props {
  rooms: readonly ChamberView[];
  seen: ReadonlySet<string>;
}

/** Each layer is drawn for all rooms before the next, so that floors run on through the walls. */
export function Masonry({ rooms, seen }: Props) {
  const plans = rooms.map((room) => ({
    room,
    floor: floorOf(room),
    passages: room.doors.map((door) => passageOf(room, door, rooms)).join(""),
  }));
  const layer = (name: string, draw: (plan: (typeof plans)[number]) => ComponentChildren) => (
    <g class={name}>
      {plans.map((plan) => (
        <g
          key={keyOf(plan.room.square)}
          transform={`translate(${centreOf(plan.room.square)})`}
          data-seen={seen.has(keyOf(plan.room.square))}
        >
          {draw(plan)}
        </g>
      ))}
    </g>
  );
  const whole = ({ floor, passages }: (typeof plans)[number]) => (
    <>
      <path class="passage" d={passages} />
      <path d={floor} />
    </>
  );
  return (
    <>
      {layer("rock", whole)}
      {layer("footing", whole)}
      {layer("walls", whole)}
      {layer("floors", whole)}
      {layer("dressing", ({ room }) => (
        <Dressing room={room} />
      ))}
      {layer("lighting", whole)}
    </>
  );
}

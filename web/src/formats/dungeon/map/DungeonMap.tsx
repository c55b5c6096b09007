import marker from "icon:position-marker";
import scroll from "icon:treasure-map";
import { useEffect } from "preact/hooks";
import type { DungeonBoard } from "../../../protocol";
import { Icon } from "../../../ui/Icon";
import { useViewport } from "../../../ui/useViewport";
import { followed } from "../explorers";
import { roomsWith, turn, turned } from "../turning";
import { plannedRoute } from "../walking";
import { boxOf, Chamber, Contents } from "./Chamber";
import { following, whole, within } from "./camera";
import { Doors } from "./Doors";
import { centreOf, keyOf, type Square } from "./geometry";
import { Masonry, Textures } from "./Masonry";
import { Pawns, spotOf } from "./Pawns";
import { Unknown } from "./Unknown";
import "./map.css";

function Trail({ board }: { board: DungeonBoard }) {
  const route = plannedRoute(board);
  const walker = board.explorers.find(({ seat }) => seat === board.venture?.seat);
  if (!route || !walker) return null;
  const points = [spotOf(board, walker), ...route.path.map(centreOf)];
  const [x, y] = points.at(-1) ?? [0, 0];
  if (route.side === walker.came_by) points.splice(1, 1);
  return (
    <g class="trail">
      <path d={`M${points.join("L")}`} />
      <circle cx={x} cy={y} r="9" />
    </g>
  );
}

export function DungeonMap({ board }: { board: DungeonBoard }) {
  const explorer = followed(board);
  const drawn = turned(board);
  const rooms = roomsWith(board, drawn);
  const focus: Square = drawn?.square ?? explorer?.square ?? [0, 0];
  const squares = [focus, ...rooms.map(({ square }) => square)];
  const seen = new Set([...(explorer?.sees ?? []), focus].map(keyOf));
  const { camera, size, aim, zoom, handlers } = useViewport(
    (frame) => following(focus, squares, frame),
    (wanted) => within(squares, wanted),
  );
  useEffect(() => aim(null), [keyOf(focus)]);

  /** The Tab key can reach a room that is out of the frame. */
  const reveal = ({ target }: FocusEvent) => {
    const element = target as HTMLElement;
    const [x = 0, y = 0] = element.dataset.square?.split(",").map(Number) ?? [];
    if (element.matches("[data-square]:focus-visible")) aim(following([x, y], squares, size));
  };
  const controls = [
    { name: "Zoom in", face: "+", run: () => zoom(1) },
    { name: "Zoom out", face: "−", run: () => zoom(-1) },
    {
      name: "Show the whole map",
      face: <Icon of={scroll} />,
      run: () => aim(whole(squares, size)),
    },
    { name: "Follow the player", face: <Icon of={marker} />, run: () => aim(null) },
  ];
  return (
    <div class="dungeon-map">
      <div
        class="map-frame"
        role="application"
        aria-label="The map. The arrow keys move it, and plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys move the map while it has the focus
        tabIndex={0}
        onFocusIn={reveal}
        {...handlers}
      >
        {size.width > 0 && (
          <div
            class="world"
            style={{ "--x": `${-camera.x}px`, "--y": `${-camera.y}px`, "--scale": camera.scale }}
            data-far={camera.scale < 0.4}
          >
            <svg class="stonework" aria-hidden="true">
              <Textures />
              <Masonry rooms={rooms} seen={seen} />
              <Doors rooms={rooms} />
              <Trail board={board} />
            </svg>
            {board.rooms.map((room) => {
              const key = keyOf(room.square);
              return <Chamber key={key} room={room} board={board} seen={seen.has(key)} />;
            })}
            <Unknown board={{ ...board, rooms }} />
            {drawn && (
              <button
                type="button"
                class="chamber drawn"
                style={boxOf(drawn)}
                aria-description="Turns the room"
                onClick={() => turn(board)}
              >
                <Contents room={drawn} seen={false} />
              </button>
            )}
            <Pawns board={board} />
          </div>
        )}
      </div>
      <div class="map-controls">
        {controls.map(({ name, face, run }) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-label={name}
            title={name}
            onClick={run}
          >
            {face}
          </button>
        ))}
      </div>
    </div>
  );
}

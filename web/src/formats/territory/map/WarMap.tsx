import { Art } from "../../../cards/Art";
import type { TerritoryBoard, TroopView } from "../../../protocol";
import { markOf } from "../../../table/state/clicks";
import { view } from "../../../table/state/game";
import { markOfTroop } from "../orders";
import { type Bearings, STEPS, WIDTH } from "./bearings";
import { Square } from "./Square";
import { Troop } from "./Troop";
import "./map.css";
import "./troop.css";

interface Props {
  board: TerritoryBoard;
  bearings: Bearings;
}

/** Two creatures on a land stand side by side, the defender on the left. */
function stance(board: TerritoryBoard, troop: TroopView) {
  const there = board.troops.filter(({ square }) => square === troop.square);
  const [first] = there.toSorted((a, b) => +b.defender - +a.defender);
  if (there.length === 1) return "alone";
  return first === troop ? "left" : "right";
}

/** Up and down, or Shift with any arrow, go square by square. Left and right go to what glows. */
function step(event: KeyboardEvent, { board, bearings }: Props) {
  const way = event.key.replace("Arrow", "").toLowerCase();
  const [across, down] = way in STEPS ? STEPS[way as keyof typeof STEPS] : [0, 0];
  if (down === 0 && !(across !== 0 && event.shiftKey)) return;
  event.preventDefault();
  event.stopPropagation();
  const name = (event.target as Element).closest<HTMLElement>("[data-square]")?.dataset.square;
  const from = board.squares.findIndex((square) => square.name === name);
  const to = `[data-square="${board.squares[bearings.beside(from, across, down) ?? -1]?.name}"]`;
  const map = event.currentTarget as Element;
  const stops = [`${to} .plot[data-mark]`, `${to} .troop`, `${to} .plot`];
  stops.flatMap((stop) => map.querySelector<HTMLElement>(stop) ?? [])[0]?.focus();
}

export function WarMap({ board, bearings }: Props) {
  const entrance = bearings.squares.at(-WIDTH / 2);
  return (
    <section
      class="war-map"
      aria-label="The map"
      data-keep-clear
      onKeyDown={(event) => step(event, { board, bearings })}
    >
      {board.realms.map(({ seat, edge }) => (
        <span key={seat} class="home-edge" data-banner={seat} data-side={bearings.sideOf(edge)} />
      ))}
      {bearings.squares.map((square) => (
        <Square
          key={square}
          board={board}
          square={square}
          bearings={bearings}
          entrance={square === entrance}
        />
      ))}
      {board.landings.map(({ spell, square }) => {
        const card = view.value?.cards[spell];
        return (
          <div key={spell} class="post landing" style={bearings.spotOf(square)}>
            {card && <Art card={card} />}
          </div>
        );
      })}
      {board.troops.map((troop) => {
        const land = board.squares[troop.square ?? -1];
        if (!land || troop.square === null) return null;
        return (
          <div
            key={troop.id}
            class="post"
            data-square={land.name}
            data-stance={stance(board, troop)}
            data-yields={markOf(land.land) === "target" && !markOfTroop(troop)}
            style={bearings.spotOf(troop.square)}
          >
            <Troop board={board} troop={troop} />
          </div>
        );
      })}
    </section>
  );
}

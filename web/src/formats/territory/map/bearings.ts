import type { Realm } from "../../../protocol";

export const WIDTH = 8;
const EDGES: readonly Realm["edge"][] = ["south", "west", "north", "east"];
const SIDES = ["near", "left", "far", "right"] as const;

export type Side = (typeof SIDES)[number];

/** The map as it lies before a player who sits at one edge. Places count from the top left. */
export function bearingsFrom(edge: Realm["edge"]) {
  const turns = EDGES.indexOf(edge);

  function placeOf(square: number): number {
    let [x, y] = [square % WIDTH, WIDTH - 1 - Math.floor(square / WIDTH)];
    for (let turn = 0; turn < turns; turn++) [x, y] = [y, WIDTH - 1 - x];
    return y * WIDTH + x;
  }

  const squares = [...Array(WIDTH * WIDTH).keys()].sort((a, b) => placeOf(a) - placeOf(b));
  return {
    squares,
    sideOf: (other: Realm["edge"]) => SIDES.at(EDGES.indexOf(other) - turns) as Side,
    /** For a style: the column and the row. */
    spotOf: (square: number) => ({
      "--x": placeOf(square) % WIDTH,
      "--y": Math.floor(placeOf(square) / WIDTH),
    }),
    /** The square that lies so many columns to the right and rows down, if the map goes so far. */
    beside(square: number, across: number, down: number): number | undefined {
      const x = (placeOf(square) % WIDTH) + across;
      return x < 0 || x >= WIDTH ? undefined : squares[placeOf(square) + across + down * WIDTH];
    },
  };
}

export type Bearings = ReturnType<typeof bearingsFrom>;

export const STEPS = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
} as const;

import type { ChamberView } from "../../../protocol";

export type Square = readonly [number, number];

/** The width of a square of the grid, in the map's own units. */
export const CELL = 240;
export const CORRIDOR = 40;
export const COMPASS = ["north", "east", "south", "west"] as const;

const STEPS: readonly Square[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const HALF_WIDTHS = { mini: 44, small: 56, medium: 68, large: 80, colossal: 94 } as const;

export const keyOf = (square: Square) => square.join();
export const same = (one?: Square, other?: Square) => `${one}` === `${other}`;
export const halfOf = (room: ChamberView) => HALF_WIDTHS[room.size];
export const opposite = (side: number) => (side + 2) % 4;

/** So far toward a side from a point, or by default to the next square. */
export function toward([x, y]: Square, side: number, distance = 1): Square {
  const [dx, dy] = STEPS[side] ?? [0, 0];
  return [x + dx * distance, y + dy * distance];
}

export const centreOf = ([x, y]: Square): Square => [x * CELL, y * CELL];

export function roomAt(rooms: readonly ChamberView[], square?: Square) {
  return rooms.find((room) => same(room.square, square));
}

/** Numbers from 0 to 1, always the same for one room, by which each gets a look of its own. */
export function whimsOf({ name }: ChamberView): () => number {
  let seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 17);
  return () => {
    seed = (seed * 48271 + 11) % 2147483647;
    return (seed % 1000) / 1000;
  };
}

/** The floor of a room about its centre, with corners that are square, cut, round or notched. */
export function floorOf(room: ChamberView): string {
  const half = halfOf(room);
  const cut = Math.round(half * 0.36);
  const style = Math.floor(whimsOf(room)() * 4);
  const corner = (dx: number, dy: number) => {
    const [x, y, across] = [dx * cut, dy * cut, dx === dy];
    const outer = across ? `h${x}v${y}` : `v${y}h${x}`;
    const inner = across ? `v${y}h${x}` : `h${x}v${y}`;
    return [outer, `l${x} ${y}`, `a${cut} ${cut} 0 0 1 ${x} ${y}`, inner][style];
  };
  const wall = 2 * (half - cut);
  const east = `h${wall}${corner(1, 1)}v${wall}${corner(-1, 1)}`;
  return `M${cut - half} ${-half}${east}h${-wall}${corner(-1, -1)}v${-wall}${corner(1, -1)}z`;
}

/** The box around some squares' centres. */
export function boundsOf(squares: readonly Square[]) {
  const xs = squares.map(([x]) => x * CELL);
  const ys = squares.map(([, y]) => y * CELL);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, right: Math.max(...xs), bottom: Math.max(...ys) };
}

export function placed([x, y]: Square) {
  return { "--x": `${x}px`, "--y": `${y}px` };
}

import type { Camera, Size } from "../../../ui/useViewport";
import { boundsOf, CELL, centreOf, type Square } from "./geometry";

const [FURTHEST, NEAREST] = [0.15, 2];
/** Unless the player asks for the whole map, rooms are drawn between these scales. */
const [LEGIBLE, COMFORTABLE] = [0.62, 1.2];
/** Room around the outermost centres, for walls and the dark behind their doors. */
const MARGIN = CELL * 0.76;

/** The pixels at the side of the frame that its buttons cover. */
const CONTROLS = 40;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export function whole(squares: readonly Square[], { width, height }: Size): Camera {
  const { left, right, top, bottom } = boundsOf(squares);
  const fit = Math.min(width / (right - left + 2 * MARGIN), height / (bottom - top + 2 * MARGIN));
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale: clamp(fit, FURTHEST, COMFORTABLE) };
}

/** As much of the map as is legible, with one square and its doors in full view. */
export function following(focus: Square, squares: readonly Square[], size: Size): Camera {
  const all = whole(squares, size);
  const scale = Math.max(all.scale, Math.min(LEGIBLE, whole([focus], size).scale));
  const [x, y] = centreOf(focus);
  const near = (wanted: number, at: number, span: number) => {
    const slack = Math.max(0, span / 2 / scale - MARGIN);
    return clamp(wanted, at - slack, at + slack);
  };
  return { x: near(all.x, x, size.width - 2 * CONTROLS), y: near(all.y, y, size.height), scale };
}

export function within(squares: readonly Square[], { x, y, scale }: Camera): Camera {
  const { left, right, top, bottom } = boundsOf(squares);
  return {
    x: clamp(x, left - MARGIN, right + MARGIN),
    y: clamp(y, top - MARGIN, bottom + MARGIN),
    scale: clamp(scale, FURTHEST, NEAREST),
  };
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The point of the world that is at the middle of the frame, and pixels to a unit of the world. */
export interface Camera {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A press that moves further than this, in pixels, is a drag and no click. */
const SLOP = 6;
const KEY_STEP = 70;
const ZOOM_STEP = 1.3;
const PANS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
const ZOOMS: Readonly<Record<string, number>> = { "+": 1, "=": 1, "-": -1 };

function spanOf(points: Iterable<Point>) {
  const [one = { x: 0, y: 0 }, other = one] = points;
  const width = Math.hypot(one.x - other.x, one.y - other.y);
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, width };
}

/**
 * A frame onto a larger world, which is dragged, pinched, wheeled and moved by the keys. Its camera
 * is the `suggested` one until the player moves it, and again after `aim(null)`. `bounded` brings
 * a camera back within limits. Spread `handlers` on the frame, which needs `touch-action: none`.
 */
export function useViewport(suggested: (size: Size) => Camera, bounded: (to: Camera) => Camera) {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [own, aim] = useState<Camera | null>(null);
  const fingers = useRef(new Map<number, Point>()).current;
  const travelled = useRef(0);
  const camera = own ?? suggested(size);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  /** What lay at `from` comes to lie at `to`, both in pixels from the middle of the frame. */
  const shift = (from: Point, to: Point, factor = 1) =>
    aim((held) => {
      const old = held ?? camera;
      const { scale } = bounded({ ...old, scale: old.scale * factor });
      const x = old.x + from.x / old.scale - to.x / scale;
      return bounded({ x, y: old.y + from.y / old.scale - to.y / scale, scale });
    });
  const middle = { x: 0, y: 0 };
  const zoom = (steps: number) => shift(middle, middle, ZOOM_STEP ** steps);
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: clientX - box.x - box.width / 2, y: clientY - box.y - box.height / 2 };
  };
  const lift = ({ pointerId }: PointerEvent) => fingers.delete(pointerId);

  const handlers = {
    ref: frame,
    onPointerDown(event: PointerEvent) {
      if (event.isPrimary) fingers.clear();
      travelled.current = event.isPrimary ? 0 : Number.POSITIVE_INFINITY;
      if (event.button === 0) fingers.set(event.pointerId, pointOf(event));
    },
    onPointerMove(event: PointerEvent) {
      if (!fingers.has(event.pointerId) || event.buttons === 0) return;
      const before = spanOf(fingers.values());
      fingers.set(event.pointerId, pointOf(event));
      const after = spanOf(fingers.values());
      travelled.current += Math.hypot(after.x - before.x, after.y - before.y);
      if (travelled.current <= SLOP) return;
      frame.current?.setPointerCapture(event.pointerId);
      shift(before, after, before.width > 0 ? after.width / before.width : 1);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onClickCapture(event: MouseEvent) {
      if (event.detail > 0 && travelled.current > SLOP) event.stopPropagation();
    },
    onWheel(event: WheelEvent) {
      event.preventDefault();
      const steps = Math.max(-1, Math.min(1, -event.deltaY / (event.ctrlKey ? 25 : 150)));
      shift(pointOf(event), pointOf(event), ZOOM_STEP ** steps);
    },
    onKeyDown(event: KeyboardEvent) {
      const [pan, steps] = [PANS[event.key], ZOOMS[event.key]];
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (pan) shift(middle, { x: pan.x * KEY_STEP, y: pan.y * KEY_STEP });
      else if (steps) zoom(steps);
      else return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
  return { camera, size, steered: own !== null, aim, zoom, handlers };
}

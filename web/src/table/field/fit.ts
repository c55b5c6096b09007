import { useLayoutEffect, useRef, useState } from "preact/hooks";

const WIDEST = 176;
const NARROWEST = 46;
/** A slot's height over its width, as field.css draws it. */
const SHAPE = 0.92;

/** The widest slot at which `slots` of them fit in the box. Below the narrowest, the box scrolls. */
export function slotWidth(slots: number, width: number, height: number, abreast = 3): number {
  let best = NARROWEST;
  for (let rows = 1; rows <= slots; rows++) {
    best = Math.max(best, Math.min(width / Math.ceil(slots / rows), height / rows / SHAPE));
  }
  return Math.floor(Math.min(best, WIDEST, Math.max(NARROWEST, width / abreast)));
}

/** However few the slots are, `abreast` of them would fit in a row. */
export function useSlotWidth(slots: number, abreast?: number) {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return { box, width: slotWidth(slots, size.width, size.height, abreast) };
}

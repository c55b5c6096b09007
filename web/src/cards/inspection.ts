import { signal } from "@preact/signals";
import type { CardView } from "../protocol";

const HOVER_MS = 220;
const LONG_PRESS_MS = 400;

/** The card that is shown large, and the element that it is shown beside. */
export const inspected = signal<{ card: CardView; beside: Element } | null>(null);

let timer = 0;
let longPressed = false;

export function inspect(card: CardView, beside: Element) {
  if (beside.isConnected) inspected.value = { card, beside };
}

export function stopInspecting() {
  clearTimeout(timer);
  inspected.value = null;
}

function startPress() {
  longPressed = false;
  stopInspecting();
}

/** The click that ends a long press must not also play the card. */
function swallowLongPress(event: Event) {
  if (longPressed) event.stopPropagation();
  longPressed = false;
}

addEventListener("pointerdown", startPress, true);
addEventListener("click", swallowLongPress, true);
addEventListener("hashchange", stopInspecting);
addEventListener("keydown", (event) => event.key === "Escape" && stopInspecting());

/** Handlers that show a card large on hover, on keyboard focus and on a long press. */
export function inspectable(card: CardView) {
  const soon = (event: Event, delay: number, pressed: boolean) => {
    const element = event.currentTarget as Element;
    clearTimeout(timer);
    timer = setTimeout(() => {
      longPressed = pressed;
      inspect(card, element);
    }, delay);
  };
  const touch = (event: PointerEvent) => event.pointerType === "touch";
  return {
    onPointerEnter: (event: PointerEvent) => touch(event) || soon(event, HOVER_MS, false),
    onPointerLeave: (event: PointerEvent) => touch(event) || stopInspecting(),
    onPointerDown: (event: PointerEvent) => touch(event) && soon(event, LONG_PRESS_MS, true),
    onPointerUp: () => clearTimeout(timer),
    onPointerCancel: () => clearTimeout(timer),
    onContextMenu: (event: Event) => event.preventDefault(),
    onFocus(event: FocusEvent) {
      const element = event.currentTarget as Element;
      if (element.matches(":focus-visible")) inspect(card, element);
    },
    onBlur(event: FocusEvent) {
      if (inspected.value?.beside === event.currentTarget) stopInspecting();
    },
  };
}

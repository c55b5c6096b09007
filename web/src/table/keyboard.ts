import { backOut, commands, hint, undo } from "./state/commands";
import { inCompany, pointing } from "./state/company";

const ARROWS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 };

/** A zone's playable cards lie beside the hand, so the zone itself is no stop. */
const GLOWING = 'button[data-mark]:not(.zone[data-mark="playable"])';

/** Moves the focus to the next thing that glows, among those of a dialog or a sheet if one is up. */
function moveFocus(step: number) {
  const within =
    document.querySelector("dialog[open]") ??
    document.querySelector('.sheet[data-folded="false"]:has([data-mark])') ??
    document;
  const stops = [...within.querySelectorAll<HTMLElement>(GLOWING)].filter(
    (stop) => stop.offsetParent !== null,
  );
  const at = stops.indexOf(document.activeElement as HTMLElement);
  stops.at(at < 0 ? Math.min(step, 0) : (at + step) % stops.length)?.focus();
}

function actionFor(key: string): (() => void) | undefined {
  const { main, others } = commands.value;
  const step = ARROWS[key];
  if (step) return () => moveFocus(step);
  if (key === " ") return () => main.run?.();
  if (key === "Escape") return backOut;
  if (key === "z") return undo;
  if (key === "h") return hint;
  if (key === "p" && inCompany.value) return () => (pointing.value = !pointing.value);
  return others.find((command) => command.key === key.toUpperCase())?.run;
}

function onKey(event: KeyboardEvent) {
  const typing = (event.target as Element).closest("input, form") && event.key !== "Escape";
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const dialog = document.querySelector("dialog[open]");
  if (dialog && !(event.key in ARROWS && dialog.querySelector(GLOWING))) return;
  const action = actionFor(event.key);
  if (!action) return;
  // Space clicks a focused button as it is released, so both halves of the press are taken.
  event.preventDefault();
  if (event.type === "keydown" && (!event.repeat || event.key in ARROWS)) action();
}

export function listenToKeys(): () => void {
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  return () => {
    removeEventListener("keydown", onKey);
    removeEventListener("keyup", onKey);
  };
}

import { backOut, commands, undo } from "./state/commands";
import { inCompany, pointing } from "./state/company";

const ARROWS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 };

/** Moves the focus to the next thing that glows. */
function moveFocus(step: number) {
  const stops = [...document.querySelectorAll<HTMLElement>("button[data-mark]")].filter(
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
  if (key === "p" && inCompany.value) return () => (pointing.value = !pointing.value);
  return others.find((command) => command.key === key.toUpperCase())?.run;
}

function onKey(event: KeyboardEvent) {
  const typing = (event.target as Element).closest("input, form") && event.key !== "Escape";
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]")) return;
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

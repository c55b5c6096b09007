import { computed } from "@preact/signals";
import { go } from "../../app/route";
import { lookOf } from "../../formats";
import { namingCommands } from "../../paper/telling";
import type { AttackPrompt, BlockPrompt, PriorityPrompt, Prompt } from "../../protocol";
import { wayOut } from "../menu/wayOut";
import { playsOf, respond } from "./clicks";
import { company, pointing } from "./company";
import { send } from "./connection";
import {
  attackWithAllNext,
  enlist,
  isPaired,
  offered,
  pairs,
  picks,
  resetDraft,
  toolsOpen,
  unapplied,
} from "./draft";
import { advice, prompt, table, tell, view } from "./game";
import { playing, skip } from "./playback";

/** A button. One with nothing to `run` says what is still missing. */
export interface Command {
  readonly label: string;
  readonly run?: () => void;
  readonly key?: string;
}

export interface Commands {
  readonly main: Command;
  readonly others: readonly Command[];
}

const LONGEST_LABEL = 28;
const WAIT: Command = { label: "Wait…" };

const answer = (label: string, chosen: readonly number[]) => ({
  label,
  run: () => respond(chosen),
});

function withPriority(asked: PriorityPrompt): Commands {
  if (offered.value !== null) return { main: { label: "Choose 1" }, others: [] };
  const others: Command[] = playsOf(asked, null).map((play) => answer(play.label, [play.place]));
  if (asked.ready) return { main: { label: "Ready" }, others };
  if (asked.can_attack && !asked.suggestion) {
    const run = () => {
      attackWithAllNext();
      respond([]);
    };
    others.push({ label: "All attack", key: "A", run });
  }
  if (asked.can_end_turn && asked.pass_label !== "End turn") {
    const run = () => send({ kind: "end_turn", prompt: asked.id });
    others.push({ label: "End turn", key: "E", run });
  }
  return { main: answer(asked.pass_label, []), others };
}

function inCombat(asked: AttackPrompt | BlockPrompt): Commands {
  const verb = asked.kind === "attack" ? "Attack" : "Block";
  const size = pairs.value.length;
  const able = Object.keys(asked.options).map(Number);
  const others: Command[] = [];
  if (asked.kind === "attack" && !able.every(isPaired)) {
    others.push({ label: "All attack", key: "A", run: () => enlist(asked, able) });
  }
  if (size > asked.default.length) others.push({ label: "Clear", run: () => resetDraft(asked) });
  const label = size > 0 ? `${verb} with ${size}` : `No ${asked.kind}s`;
  return { main: { label, run: () => respond([], pairs.value) }, others };
}

function mainCommand(asked: Prompt): Command {
  const chosen = picks.value;
  if (asked.kind === "choose" || asked.kind === "pick") {
    const missing = asked.fewest - chosen.length;
    if (missing > 0) return { label: `Choose ${missing}${chosen.length > 0 ? " more" : ""}` };
    const none = asked.kind === "choose" ? asked.none : "Choose none";
    return answer(chosen.length > 0 ? `Confirm ${chosen.length}` : none, chosen);
  }
  if (asked.kind === "divide") {
    const left = chosen.reduce((rest, share) => rest - share, asked.total);
    if (left > 0) return { label: `Assign ${left} more` };
  }
  return answer(asked.kind === "number" ? `Choose ${chosen[0]}` : "Done", chosen);
}

function usualCommands(asked: Prompt): Commands {
  switch (asked.kind) {
    case "priority":
      return withPriority(asked);
    case "attack":
    case "block":
      return inCombat(asked);
    case "name":
      return namingCommands(asked);
    case "mulligan":
      return { main: answer("Keep", [1]), others: [answer("Mulligan", [0])] };
    case "confirm":
      return { main: answer(asked.yes, [1]), others: [answer(asked.no, [0])] };
    case "choose":
      if (asked.fewest > 0 || asked.harmless || picks.value.length > 0) break;
      return { main: { label: "Choose 1" }, others: [answer(asked.none, [])] };
  }
  return { main: mainCommand(asked), others: [] };
}

function commandsFor(asked: Prompt): Commands {
  const usual = usualCommands(asked);
  const look = lookOf(table.value?.format ?? "");
  return (view.value && look.commands?.(view.value.board, asked, usual)) ?? usual;
}

/** A game master's main button does what the autopilot would. Forms start from its answer instead. */
function advised(asked: Prompt): Commands {
  const { main, others } = commandsFor(asked);
  const offer = asked.suggestion;
  const offers = ["priority", "choose", "pick", "confirm"].includes(asked.kind);
  if (!offer || !offers || picks.value.length > 0 || offered.value !== null)
    return { main, others };
  const brief = asked.kind === "choose" ? `Choose ${offer.label}` : offer.label;
  const label = brief.length > LONGEST_LABEL ? "As suggested" : brief;
  const rest = [main, ...others].filter((other) => other.run && other.label !== label);
  return { main: answer(label, offer.picks), others: rest };
}

function whilePaused(): Commands {
  const { label, href } = wayOut(table.value);
  return {
    main: { label: "Play on", run: () => send({ kind: "proceed" }) },
    others: [{ label, run: () => go(href) }],
  };
}

export function undo() {
  const mark = company.value?.undo ?? null;
  if (prompt.value?.cancellable) backOut();
  else if (mark === null) tell("You have nothing to take back.");
  else send({ kind: "undo", mark });
}

/** Asks for a hint or, once there is one, follows it. */
export function hint() {
  const asked = prompt.value;
  if (advice.value) respond(advice.value.picks, advice.value.pairs);
  else if (asked) send({ kind: "ask_hint", prompt: asked.id });
  else tell("There is nothing for you to decide just now.");
}

export function openTools() {
  const kind = prompt.value?.kind;
  if (kind === "priority") toolsOpen.value = true;
  else if (kind !== "reminder") tell("The manual tools work whenever you could cast an instant.");
}

/** What Escape does: it backs out of whatever is half made. */
export function backOut() {
  const asked = prompt.value;
  if (pointing.value || toolsOpen.value) pointing.value = toolsOpen.value = false;
  else if (!asked) skip();
  else if (asked.cancellable && offered.value === null) send({ kind: "cancel", prompt: asked.id });
  else resetDraft(asked);
}

export const commands = computed<Commands>(() => {
  const asked = prompt.value;
  if (!asked) {
    if (playing.value) return { main: WAIT, others: [{ label: "Skip", key: "Esc", run: skip }] };
    return company.value?.paused ? whilePaused() : { main: WAIT, others: [] };
  }
  const { main, others } = toolsOpen.value
    ? { main: { label: "Done", run: backOut }, others: [] }
    : advised(asked);
  if (unapplied.value)
    return { main: { label: "Use the tool", run: unapplied.value }, others: [main] };
  if (toolsOpen.value) return { main, others };
  const cancel = { label: "Cancel", key: "Esc", run: backOut };
  const hinted = advice.value ? [{ label: "Follow the hint", key: "H", run: hint }] : [];
  const ways = asked.cancellable || offered.value !== null ? [cancel] : [];
  return { main, others: [...hinted, ...others, ...ways] };
});

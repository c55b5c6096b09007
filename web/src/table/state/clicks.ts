import type { AttackPrompt, BlockPrompt, PriorityPrompt } from "../../protocol";
import { toggled } from "../../ui/toggled";
import { pointing } from "./company";
import { post, send } from "./connection";
import {
  aimAt,
  byHand,
  canAimAt,
  enlist,
  isPaired,
  offered,
  type Pair,
  picks,
  subjects,
  usable,
  withdraw,
} from "./draft";
import { nameOf, nearSide, prompt, tell } from "./game";
import { catchUpWithTurn } from "./playback";

export type Mark = "playable" | "target" | "chosen";

export function respond(chosen: readonly number[], paired: readonly Pair[] = []) {
  if (!prompt.value) return;
  send({ kind: "respond", prompt: prompt.value.id, picks: chosen, pairs: paired });
}

export function playsOf(asked: PriorityPrompt, id: number | null) {
  return asked.plays.map((play, place) => ({ ...play, place })).filter(({ card }) => card === id);
}

/** How a card or a seat glows. */
export function markOf(id: number): Mark | undefined {
  const asked = prompt.value;
  if (byHand.value) {
    if (!usable.value.includes(id)) return;
    return subjects.value.includes(id) ? "chosen" : "target";
  }
  switch (asked?.kind) {
    case "priority":
      if (offered.value === id) return "chosen";
      return playsOf(asked, id).some(({ kind }) => kind !== "mana") ? "playable" : undefined;
    case "attack":
    case "block":
      if (isPaired(id)) return "chosen";
      if (id in asked.options) return "playable";
      return canAimAt(asked, id).length > 0 ? "target" : undefined;
    case "choose":
      if (picks.value.includes(id)) return "chosen";
      return asked.options.includes(id) ? "target" : undefined;
    default:
      return undefined;
  }
}

/** A choice of one is made by the click itself; a choice of more waits for the main button. */
export function pick(value: number, most: number) {
  if (most === 1) return respond([value]);
  const wanted = toggled(picks.value, value);
  if (wanted.length > most) tell(`You can choose only ${most}.`);
  else picks.value = wanted;
}

function clickWithPriority(asked: PriorityPrompt, id: number) {
  const [first, second] = playsOf(asked, id);
  if (second || first?.plain === false) offered.value = offered.value === id ? null : id;
  else if (first) respond([first.place]);
  else tell(asked.why_not[id] ?? `There is nothing to do with ${nameOf(id)} just now.`);
}

function clickInCombat(asked: AttackPrompt | BlockPrompt, id: number) {
  if (isPaired(id)) withdraw(id);
  else if (id in asked.options) enlist(asked, [id]);
  else if (canAimAt(asked, id).length > 0) aimAt(asked, id);
  else if (!Object.values(asked.options).flat().includes(id)) {
    tell(asked.why_not[id] ?? `${nameOf(id)} can take no part in this ${asked.kind}.`);
  } else tell(`First choose a creature that can ${asked.kind} ${nameOf(id)}.`);
}

function clickWithTool(id: number) {
  if (usable.value.includes(id)) subjects.value = toggled(subjects.value, id);
  else if (usable.value.length === 0) tell("Choose a tool first.");
  else tell(`This tool cannot be used on ${nameOf(id)}.`);
}

/** A quick player's next card is played, not lost, while their last is still being shown. */
async function clickEarly(id: number) {
  if (!nearSide.value?.active || !(await catchUpWithTurn())) return;
  if (prompt.value?.kind === "priority" && markOf(id)) click(id);
}

/** What a click on a card or a seat does. */
export function click(id: number) {
  if (pointing.value) {
    pointing.value = false;
    return void post({ kind: "point", target: id });
  }
  if (byHand.value) return clickWithTool(id);
  const asked = prompt.value;
  switch (asked?.kind) {
    case undefined:
      return void clickEarly(id);
    case "priority":
      return clickWithPriority(asked, id);
    case "attack":
    case "block":
      return clickInCombat(asked, id);
    case "choose":
      if (asked.options.includes(id)) return pick(id, asked.most);
      return tell(`${nameOf(id)} cannot be chosen for this.`);
    default:
      return tell("Answer the question first.");
  }
}

import { computed, signal } from "@preact/signals";
import { told } from "../../paper/state";
import type {
  AttackPrompt,
  BlockPrompt,
  PlayerView,
  Prompt,
  SideView,
  Suggestion,
} from "../../protocol";
import { company } from "./company";
import { advice, nearSide, players, prompt, view } from "./game";

export type Pair = readonly [number, number];

/** The answer that the player is putting together. Nothing here has reached the server. */
export const picks = signal<readonly number[]>([]);
export const pairs = signal<readonly Pair[]>([]);
/** Attackers or blockers that the next click on an enemy will point at it. */
export const aiming = signal<readonly number[]>([]);
/** The card whose several plays are being offered. */
export const offered = signal<number | null>(null);

export const toolsOpen = signal(false);
/** What the manual tool in hand could be used on, and what it is to be. */
export const usable = signal<readonly number[]>([]);
export const subjects = signal<readonly number[]>([]);
/** Makes the use of a tool that is filled in, and has not been made yet. */
export const unapplied = signal<(() => void) | null>(null);
export const byHand = computed(() => toolsOpen.value || prompt.value?.kind === "reminder");

const chosenSeat = signal<number | null>(null);

/** The member of the viewer's side whose hand is laid out. */
export const shownPlayer = computed(() => {
  const side = nearSide.value?.players ?? [];
  return (
    side.find(({ seat }) => seat === chosenSeat.value) ??
    side.find(({ played_by }) => played_by === "you") ??
    side[0]
  );
});

/** Whose lands are laid out, where a team has room for only one member's. */
export function shownOf(side: SideView): PlayerView | undefined {
  if (side.near) return shownPlayer.value;
  return side.players.find(({ seat }) => seat === chosenSeat.value) ?? side.players[0];
}

export function showHandOf(seat: number) {
  chosenSeat.value = seat;
}

/** Whether every option can be clicked where it lies. */
export function inPlace(options: readonly number[]): boolean {
  const visible = new Set([
    ...players.value.flatMap((player) => [player.seat, ...player.battlefield]),
    ...(view.value?.stack.map(({ id }) => id) ?? []),
    ...(players.value.find(({ seat }) => seat === prompt.value?.seat)?.hand ?? []),
  ]);
  return options.every((id) => visible.has(id));
}

function startingPicks(asked: Prompt | null): readonly number[] {
  const formed = asked?.kind === "number" || asked?.kind === "order" || asked?.kind === "divide";
  if (formed && asked.suggestion) return asked.suggestion.picks;
  if (asked?.kind === "number") return [asked.default];
  if (asked?.kind === "order") return asked.options.map((_, place) => place);
  return asked?.kind === "divide" ? asked.default : [];
}

/** Turns to the hand that is asked about or, failing that, to one with something to play. */
function seatToShow(asked: Prompt): number | undefined {
  if (asked.kind === "attack" || asked.kind === "block") return;
  if (asked.kind !== "priority") return asked.seat;
  const able = players.value.filter(({ hand }) =>
    asked.plays.some(({ card }) => card !== null && hand.includes(card)),
  );
  const current = shownPlayer.value;
  const asking = players.value.find(({ seat }) => seat === asked.seat);
  if (current?.on_paper && current.active && current.played_by === "you") return;
  if (asking?.on_paper && !(current?.active && able.includes(current))) return asked.seat;
  if (current && able.includes(current)) return;
  return able[0]?.seat ?? (current?.played_by === "you" ? undefined : asked.seat);
}

export function resetDraft(asked: Prompt | null) {
  picks.value = startingPicks(asked);
  pairs.value = asked?.kind === "attack" || asked?.kind === "block" ? asked.default : [];
  aiming.value = told.value = [];
  offered.value = null;
  chosenSeat.value = (asked ? seatToShow(asked) : undefined) ?? chosenSeat.value;
}

let draftedFor: Prompt | null = null;
let draftedOn: number | undefined;
let eagerTurn: number | undefined;

/** The attack prompt of this turn will start with every creature sent in. */
export function attackWithAllNext() {
  eagerTurn = view.value?.turn;
}

/** A half-made answer outlasts whatever is shown meanwhile, such as a teammate's move. */
export function takeUp(asked: Prompt | null) {
  if (!asked || asked.id === draftedFor?.id) return;
  if (draftedOn !== view.value?.turn) chosenSeat.value = null;
  draftedFor = asked;
  draftedOn = view.value?.turn;
  resetDraft(asked);
  if (asked.kind !== "priority") toolsOpen.value = false;
  if (asked.kind !== "attack" && asked.kind !== "block") return;
  pairs.value = asked.suggestion?.pairs ?? pairs.value;
  if (asked.kind === "attack" && eagerTurn === view.value?.turn) {
    enlist(asked, Object.keys(asked.options).map(Number));
  }
  eagerTurn = undefined;
}

/** A hint's attacks or blocks are drawn as it arrives, so that they can be seen and changed. */
export function takeAdvice(given: Suggestion | null) {
  if (given && !advice.value) pairs.value = given.pairs;
  advice.value = given;
}

export function clearDraft() {
  draftedFor = null;
  eagerTurn = undefined;
  toolsOpen.value = false;
  chosenSeat.value = null;
}

export function isPaired(id: number): boolean {
  return pairs.value.some(([own]) => own === id);
}

/** Sends creatures at their first option, and leaves those that have another ready to be aimed. */
export function enlist(asked: AttackPrompt | BlockPrompt, ids: readonly number[]) {
  for (const id of ids.filter((candidate) => !isPaired(candidate))) {
    const [first, second] = asked.options[id] ?? [];
    if (first !== undefined) pairs.value = [...pairs.value, [id, first]];
    if (second !== undefined) aiming.value = [...aiming.value, id];
  }
}

export function withdraw(id: number) {
  pairs.value = pairs.value.filter(([own]) => own !== id);
  aiming.value = aiming.value.filter((own) => own !== id);
}

export function canAimAt(asked: AttackPrompt | BlockPrompt, enemy: number): number[] {
  return aiming.value.filter((id) => asked.options[id]?.includes(enemy));
}

export function aimAt(asked: AttackPrompt | BlockPrompt, enemy: number) {
  const turning = canAimAt(asked, enemy);
  pairs.value = pairs.value.map(([own, other]) => [own, turning.includes(own) ? enemy : other]);
  aiming.value = [];
}

/** Declared, planned by teammates and drafted, together, since they are drawn alike. */
function combat(kind: "attack" | "block", declared: readonly Pair[] = []): readonly Pair[] {
  const planned = view.value?.step === `${kind}ers` ? (company.value?.plans ?? []) : [];
  return [...declared, ...planned, ...(prompt.value?.kind === kind ? pairs.value : [])];
}

export const attacks = computed(() => combat("attack", view.value?.attacks));
export const blocks = computed(() => combat("block", view.value?.blocks));

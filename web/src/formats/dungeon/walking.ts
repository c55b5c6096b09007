import { batch, signal } from "@preact/signals";
import type { DeedView, DungeonBoard, Play, PriorityPrompt, RouteView } from "../../protocol";
import { respond } from "../../table/state/clicks";
import { company } from "../../table/state/company";
import { nameOf, players, prompt, tell, view } from "../../table/state/game";
import { roomAt, type Square, same } from "./map/geometry";

/** A walk that a player has set out on, and how things stood when they last took a step of it. */
interface Walk {
  readonly to: Square;
  readonly turn: number;
  /** The mark for undo, which grows with each decision that stands. */
  readonly mark: number;
  readonly life: number;
  readonly inSight: readonly number[];
  readonly atHand: readonly number[];
}

/** The square that was clicked, whose room is described and whose route is drawn. */
export const chosen = signal<Square | null>(null);
const walks = signal<Readonly<Record<number, Walk | undefined>>>({});
const passedOver = new Set<number | null>();
let answered: number | undefined;

const markNow = () => company.value?.undo ?? 0;
const turnNow = () => view.value?.turn ?? 0;

export function forgetWalks() {
  chosen.value = null;
  walks.value = {};
  passedOver.clear();
  answered = undefined;
}

/** The prompt at which the viewer may act for the player whose turn it is, if it is up. */
export function ownPriority({ venture }: DungeonBoard): PriorityPrompt | undefined {
  const asked = prompt.value;
  const own = asked?.kind === "priority" && asked.seat === venture?.seat;
  return own && view.value?.stack.length === 0 ? asked : undefined;
}

export function routeTo(board: DungeonBoard, square?: Square | null): RouteView | undefined {
  return board.venture?.routes.find(({ path }) => square && same(path.at(-1), square));
}

export const walkOf = ({ venture }: DungeonBoard) =>
  venture ? walks.value[venture.seat] : undefined;

export const plannedRoute = (board: DungeonBoard) =>
  routeTo(board, chosen.value ?? walkOf(board)?.to);

function answer(asked: PriorityPrompt, picks: readonly number[]) {
  answered = asked.id;
  respond(picks);
}

function take(board: DungeonBoard, label: string) {
  const asked = ownPriority(board);
  if (!asked) return;
  const place = asked.plays.findIndex((play) => play.label === label);
  if (place >= 0) answer(asked, [place]);
}

export function stopWalking({ venture }: DungeonBoard) {
  passedOver.clear();
  if (venture) walks.value = { ...walks.value, [venture.seat]: undefined };
}

/** An action of the player's own choosing ends any walk. */
export function act(board: DungeonBoard, deed: DeedView) {
  chosen.value = null;
  stopWalking(board);
  take(board, deed.label);
}

function outlook(board: DungeonBoard, to: Square): Walk {
  const explorer = board.explorers.find(({ seat }) => seat === board.venture?.seat);
  const inSight = explorer?.sees.flatMap((square) => roomAt(board.rooms, square)?.enemies ?? []);
  const life = players.value.find(({ seat }) => seat === explorer?.seat)?.life ?? 0;
  const atHand = roomAt(board.rooms, explorer?.square)?.enemies ?? [];
  return { to, turn: turnNow(), mark: markNow(), life, inSight: inSight ?? [], atHand };
}

/** Takes the next step of a walk, or passes if no Move can be made until the next turn. */
export function walk(board: DungeonBoard, to: Square) {
  const [asked, route, { venture }] = [ownPriority(board), routeTo(board, to), board];
  if (!asked || !route || !venture) return;
  const move = venture.deeds.find(({ kind, side }) => kind === "move" && side === route.side);
  batch(() => {
    chosen.value = null;
    walks.value = { ...walks.value, [venture.seat]: outlook(board, to) };
  });
  if (move) take(board, move.label);
  else answer(asked, []);
}

/** A door of the player's own room is gone through at once; a far place takes a second click. */
export function choose(board: DungeonBoard, square: Square) {
  const route = ownPriority(board) && routeTo(board, square);
  const again = same(chosen.value ?? undefined, square);
  const ownDoor = route?.path.length === 2 && !roomAt(board.rooms, square);
  if (route && (again || ownDoor)) return walk(board, square);
  chosen.value = again ? null : square;
  const here = board.explorers.some(
    (one) => one.seat === board.venture?.seat && same(one.square, square),
  );
  if (ownPriority(board) && !route && !here && !again)
    tell("No way that you can open leads there.");
}

/** Why a walk should go no further, if something has happened since its last step. */
function interruption(board: DungeonBoard, before: Walk): string | undefined {
  const now = outlook(board, before.to);
  const foe = now.atHand.find((id) => now.turn > before.turn || !before.atHand.includes(id));
  const comer = now.inSight.find((id) => !before.inSight.includes(id));
  if (foe !== undefined) return `${nameOf(foe)} is here.`;
  if (comer !== undefined) return `${nameOf(comer)} comes into sight.`;
  if (now.life < before.life) return "You have lost life.";
  return routeTo(board, before.to) ? undefined : "The way is shut.";
}

/** A walk waits in a main phase for a land, or for a spell that the player has not passed over. */
function waitsForCards(asked: PriorityPrompt): boolean {
  const fresh = ({ kind, card }: Play) =>
    kind === "land" || (kind === "cast" && !passedOver.has(card));
  return Boolean(view.value?.step.startsWith("main")) && asked.plays.some(fresh);
}

/** Goes on with a walk that was waiting. */
export function walkOn(board: DungeonBoard, to: Square) {
  for (const { card } of ownPriority(board)?.plays ?? []) passedOver.add(card);
  walk(board, to);
}

/** Carries on with what the player has asked for, each time that they get priority. */
export function carryOn(board: DungeonBoard) {
  const [asked, under, { venture }] = [ownPriority(board), walkOf(board), board];
  if (!asked || !under || !venture || asked.id === answered) return;
  if (markNow() <= under.mark) return stopWalking(board);
  const here = board.explorers.find(({ seat }) => seat === venture.seat)?.square;
  if (same(here, under.to)) return stopWalking(board);
  const why = interruption(board, under);
  if (why) {
    stopWalking(board);
    tell(`${why} The walk stops.`, "news");
  } else if (!waitsForCards(asked)) walk(board, under.to);
}

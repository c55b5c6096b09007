import { signal } from "@preact/signals";
import type { Front, SquareView, TerritoryBoard, TroopView } from "../../protocol";
import { click, type Mark, markOf, playsOf, respond } from "../../table/state/clicks";
import { pointing } from "../../table/state/company";
import { byHand, canAimAt, offered, pairs } from "../../table/state/draft";
import { prompt, tell, view } from "../../table/state/game";

/** What a square means to the player just now. */
export type Sign = "claim" | "march" | "attack" | "exchange";

/** The selected creature whose plays are being listed in a sheet. */
export const listed = signal<number | null>(null);

export function troopOf(board: TerritoryBoard, id: number | null | undefined) {
  return board.troops.find((troop) => troop.id === id);
}

/** An attack on a player is drawn across the border, at a land of theirs. */
export function aimOf(board: TerritoryBoard, attacker: number, foe: number) {
  const front = troopOf(board, attacker)?.fronts.find((each) => each.foe === foe);
  const square = front && board.squares[front.square];
  return square?.holder === foe ? square.land : undefined;
}

/** Whether a click on a creature selects it, since nothing else is wanted of it. */
function selecting(): boolean {
  return !pointing.value && !byHand.value && (!prompt.value || prompt.value.kind === "priority");
}

/** The creature whose reach is shown: the selected one, or the last to be sent into an attack. */
export function selected(board: TerritoryBoard): TroopView | undefined {
  if (prompt.value?.kind === "attack") return troopOf(board, pairs.value.at(-1)?.[0]);
  return selecting() ? troopOf(board, offered.value) : undefined;
}

export function playsNow(id: number) {
  return prompt.value?.kind === "priority" ? playsOf(prompt.value, id) : [];
}

function marchTo(troop: TroopView, square: number) {
  const label = troop.marches.find((march) => march.square === square)?.label;
  return playsNow(troop.id).find((play) => play.label === label);
}

let charge: { attacker: number; foe: number; turn: number | undefined } | undefined;

/** Whether the viewer could go to combat now, and attack with this creature. */
export function canCharge(troop: TroopView): boolean {
  const asked = prompt.value;
  const own = asked?.kind === "priority" && asked.can_attack && asked.seat === troop.seat;
  return own && troop.fronts.length > 0;
}

/** Goes to combat, where the attack starts with this creature sent in. */
export function chargeAt(troop: TroopView, { foe }: Front) {
  charge = { attacker: troop.id, foe, turn: view.value?.turn };
  respond([]);
}

export function takeUpCharge() {
  const asked = prompt.value;
  if (asked?.kind !== "attack" || !charge) return;
  const { attacker, foe, turn } = charge;
  charge = undefined;
  const options = turn === view.value?.turn ? (asked.options[attacker] ?? []) : [];
  const aim = options.includes(foe) ? foe : options[0];
  if (aim === undefined) return;
  pairs.value = [...pairs.value.filter(([own]) => own !== attacker), [attacker, aim]];
}

export interface Order {
  readonly sign?: Sign;
  readonly mark: Mark | undefined;
  use(): void;
}

/** What the selected creature could do about a square. Only its controller's click does it. */
function orderFor(troop: TroopView, square: number): Order | undefined {
  const asked = prompt.value;
  const front = troop.fronts.find((each) => each.square === square);
  const march = marchTo(troop, square);
  if (march) return { sign: "march", mark: "target", use: () => respond([march.place]) };
  if (front && canCharge(troop)) {
    return { sign: "attack", mark: "target", use: () => chargeAt(troop, front) };
  }
  if (front && asked?.kind === "attack" && canAimAt(asked, front.foe).length > 0) {
    return { sign: "attack", mark: "target", use: () => click(front.foe) };
  }
  return undefined;
}

function signOf(troop: TroopView | undefined, square: number): Sign | undefined {
  if (troop?.fronts.some((front) => front.square === square)) return "attack";
  if (prompt.value?.kind === "attack") return;
  return troop?.marches.some((march) => march.square === square) ? "march" : undefined;
}

export function orderAt(board: TerritoryBoard, square: number, land: SquareView): Order {
  const asked = prompt.value;
  const troop = selected(board);
  const order = troop && orderFor(troop, square);
  if (order) return order;
  const claim = selecting() && playsNow(land.land).find(({ kind }) => kind === "special");
  if (claim) return { sign: "claim", mark: "playable", use: () => respond([claim.place]) };
  const lost = asked?.kind === "choose" && asked.source === land.land && land.holder === null;
  const use = () => {
    if (troop && selecting()) offered.value = null;
    else if (land.holder === null && !selecting() && !markOf(land.land)) {
      tell(`The land at ${land.name} cannot be chosen for this.`);
    } else click(land.land);
  };
  return { sign: lost ? "exchange" : signOf(troop, square), mark: markOf(land.land), use };
}

export function markOfTroop(troop: TroopView): Mark | undefined {
  if (!selecting()) return markOf(troop.id);
  if (offered.value === troop.id) return "chosen";
  return canCharge(troop) ? "playable" : markOf(troop.id);
}

/** A creature on a square that the selected one could go to, or attack, stands for that square. */
export function clickTroop(board: TerritoryBoard, troop: TroopView) {
  const chosen = selected(board);
  const order = chosen && troop.square !== null && orderFor(chosen, troop.square);
  if (order && (selecting() || !markOf(troop.id))) return order.use();
  if (!selecting()) return click(troop.id);
  listed.value = null;
  offered.value = chosen === troop ? null : troop.id;
}

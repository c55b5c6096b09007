import type { SquareView, TerritoryBoard, TroopView } from "../../protocol";
import { aiming } from "../../table/state/draft";
import { nameOf, prompt } from "../../table/state/game";
import { listed, type Sign, selected } from "./orders";

const ALL = new Intl.ListFormat("en-GB");
const ANY = new Intl.ListFormat("en-GB", { type: "disjunction" });
const MOST_NAMED = 4;

const SIGNS: Readonly<Record<Sign, string>> = {
  claim: "can be claimed",
  march: "can be moved to",
  attack: "within reach of an attack",
  exchange: "to be exchanged",
};

export function spokenSquare({ name, holder, lair }: SquareView, sign?: Sign): string {
  const words = [
    `at ${name}`,
    holder !== null && `held by ${nameOf(holder)}`,
    lair && "with a face-down wild",
    sign && SIGNS[sign],
  ];
  return words.filter(Boolean).join(", ");
}

export function spokenTroop(board: TerritoryBoard, { square, seat, spent }: TroopView): string {
  const where = square === null ? "waiting off the map" : `at ${board.squares[square]?.name}`;
  return `${where}, of ${nameOf(seat)}${spent ? ", has acted" : ""}`;
}

function marching(board: TerritoryBoard, troop: TroopView): string {
  const names = troop.marches.map(({ square }) => board.squares[square]?.name ?? "");
  if (names.length === 0) return troop.no_march;
  if (troop.square === null) return "It can be placed on a free land.";
  return `It can move to ${names.length > MOST_NAMED ? "a marked land" : ANY.format(names)}.`;
}

function attacking({ fronts, blockers, no_attack }: TroopView): string {
  if (fronts.length === 0) return no_attack;
  const foes = ANY.format([...new Set(fronts.map(({ foe }) => foe))].map(nameOf));
  const guards = blockers.length > 0 ? ALL.format(blockers.map(nameOf)) : "nothing";
  return `It can attack ${foes}, and ${guards} could block.`;
}

/** Where the selected creature can move, whom it can attack, and what could block it. */
export function report(board: TerritoryBoard): string | undefined {
  const troop = selected(board);
  if (!troop || listed.value === troop.id || aiming.value.length > 0) return;
  const moves = prompt.value?.kind === "attack" ? "" : marching(board, troop);
  const sentences = new Set([moves, troop.square === null ? "" : attacking(troop)]);
  const land = board.squares[troop.square ?? -1];
  const ground =
    land && land.holder !== null && land.land !== troop.id ? `, on ${nameOf(land.land)}` : "";
  return `${nameOf(troop.id)}${ground}: ${[...sentences].join(" ").trim()}`;
}

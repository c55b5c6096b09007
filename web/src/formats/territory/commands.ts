import type { Prompt, TerritoryBoard } from "../../protocol";
import { respond } from "../../table/state/clicks";
import type { Command, Commands } from "../../table/state/commands";
import { offered } from "../../table/state/draft";
import { nameOf } from "../../table/state/game";
import { canCharge, chargeAt, listed, playsNow, selected, troopOf } from "./orders";

/** A choice among lands is made on the map, and so is a selected creature's move. */
export function answers(board: TerritoryBoard, asked: Prompt): boolean {
  if (asked.kind === "choose") {
    return asked.options.every((id) => board.squares.some(({ land }) => land === id));
  }
  const troop = asked.kind === "priority" && troopOf(board, offered.value);
  return Boolean(troop && listed.value !== troop.id);
}

function hasClaim(board: TerritoryBoard): boolean {
  return board.squares.some(({ land }) => playsNow(land).some(({ kind }) => kind === "special"));
}

export function commands(board: TerritoryBoard, asked: Prompt, usual: Commands): Commands {
  if (asked.kind !== "priority") return usual;
  const troop = selected(board);
  if (!troop) {
    const wasteful = usual.main.label === "End turn" && hasClaim(board);
    return wasteful ? { ...usual, main: { ...usual.main, label: "End without a claim" } } : usual;
  }
  if (listed.value === troop.id) return usual;
  const others: Command[] = [];
  const abilities = playsNow(troop.id).filter(({ kind }) => kind !== "special");
  const specials = playsNow(troop.id).length - abilities.length;
  if (abilities.length > 0 || specials > troop.marches.length) {
    others.push({ label: "Abilities", key: "B", run: () => (listed.value = troop.id) });
  }
  const beneath = board.squares[troop.square ?? -1]?.land;
  if (beneath !== undefined && beneath !== troop.id && playsNow(beneath).length > 0) {
    others.push({ label: "Its land", key: "L", run: () => (offered.value = beneath) });
  }
  const [front] = canCharge(troop) ? troop.fronts : [];
  if (front) {
    const label = `Attack ${nameOf(front.foe)}`;
    return { main: { label, run: () => chargeAt(troop, front) }, others };
  }
  const [only, second] = playsNow(troop.id).filter(({ label }) =>
    troop.marches.some((march) => march.label === label),
  );
  if (second) return { main: { label: "Choose a square" }, others };
  if (only) return { main: { label: only.label, run: () => respond([only.place]) }, others };
  return { main: { label: "Done", run: () => (offered.value = null) }, others };
}

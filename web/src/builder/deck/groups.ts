import { type Held, isLand } from "../state/lists";

export const GROUPINGS = { type: "Type", cost: "Mana value" } as const;
export type Grouping = keyof typeof GROUPINGS;

export const DEAREST = 7;

/** A card of several types goes under the first, unless it is a land. */
const HEADINGS = {
  Creature: "Creatures",
  Planeswalker: "Planeswalkers",
  Instant: "Instants",
  Sorcery: "Sorceries",
  Artifact: "Artifacts",
  Enchantment: "Enchantments",
  Battle: "Battles",
};

export function costStep(card: Held): number {
  return Math.min(DEAREST, Math.floor(card.mana_value));
}

export function costLabel(step: number): string {
  return step === DEAREST ? `${step}+` : `${step}`;
}

function placeOf(card: Held, grouping: Grouping): readonly [number, string] {
  if (isLand(card)) return [99, "Lands"];
  if (grouping === "cost") return [costStep(card), `${costLabel(costStep(card))} mana`];
  const at = Object.keys(HEADINGS).findIndex((type) => card.types.includes(type));
  return at < 0 ? [98, "Other"] : [at, Object.values(HEADINGS)[at] as string];
}

export function byCost(cards: readonly Held[]): Held[] {
  return cards.toSorted((a, b) => a.mana_value - b.mana_value || a.name.localeCompare(b.name));
}

export function grouped(cards: readonly Held[], grouping: Grouping): [string, Held[]][] {
  const groups = new Map<string, Held[]>();
  const rank = (card: Held) => placeOf(card, grouping)[0];
  for (const card of byCost(cards).sort((a, b) => rank(a) - rank(b))) {
    const [, heading] = placeOf(card, grouping);
    groups.set(heading, [...(groups.get(heading) ?? []), card]);
  }
  return [...groups];
}

export function copiesIn(cards: readonly Held[]): number {
  return cards.reduce((sum, card) => sum + card.count, 0);
}

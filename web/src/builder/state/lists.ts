import type { CardFacts, Copies, Decklist } from "../../protocol";

export const PARTS = { commander: "Commander", main: "Deck", sideboard: "Sideboard" } as const;
export type Part = keyof typeof PARTS;
export const ALL_PARTS = Object.keys(PARTS) as Part[];

export type Facts = ReadonlyMap<string, CardFacts>;

export const NO_CARDS: Decklist = {
  title: "",
  format: "",
  main: [],
  sideboard: [],
  commander: [],
  definitions: "",
};

export const LONGEST_TITLE = 100;

export function copyOf(deck: Decklist): Decklist {
  const mark = " (copy)";
  const title = [...(deck.title || "Untitled deck")].slice(0, LONGEST_TITLE - mark.length);
  return { ...deck, title: title.join("") + mark };
}

export function total(lines: readonly Copies[]): number {
  return lines.reduce((sum, line) => sum + line.count, 0);
}

export function linesOf(deck: Decklist): Copies[] {
  return ALL_PARTS.flatMap((part) => deck[part]);
}

/** As a list that could be pasted. */
export function asText(deck: Decklist): string {
  const parts = ALL_PARTS.filter((part) => deck[part].length > 0);
  const lines = (part: Part) => deck[part].map(({ name, count }) => `${count} ${name}`);
  return parts.map((part) => [PARTS[part], ...lines(part)].join("\n")).join("\n\n");
}

/** The cards that start the game, which the sideboard does not. */
export function sizeOf(deck: Decklist): number {
  return total(deck.main) + total(deck.commander);
}

export function copiesOf(lines: readonly Copies[], name: string): number {
  return total(lines.filter((line) => line.name === name));
}

/** One line for each name, in the place of its first, and none for no copies. */
export function merged(lines: readonly Copies[]): Copies[] {
  const byName = new Map<string, Copies>();
  for (const line of lines) {
    const first = byName.get(line.name);
    byName.set(line.name, first ? { ...first, count: first.count + line.count } : line);
  }
  return [...byName.values()].filter((line) => line.count > 0);
}

function inEveryPart(deck: Decklist, change: (part: Part) => readonly Copies[]): Decklist {
  return { ...deck, ...Object.fromEntries(ALL_PARTS.map((part) => [part, merged(change(part))])) };
}

/** A negative `count` takes copies out. */
export function added(deck: Decklist, part: Part, name: string, count: number): Decklist {
  return { ...deck, [part]: merged([...deck[part], { name, count, line: 0 }]) };
}

export function renamed(deck: Decklist, wrong: string, name: string): Decklist {
  return inEveryPart(deck, (part) =>
    deck[part].map((line) => (line.name === wrong ? { ...line, name } : line)),
  );
}

export function without(deck: Decklist, name: string): Decklist {
  return inEveryPart(deck, (part) => deck[part].filter((line) => line.name !== name));
}

export function joined(deck: Decklist, more: Decklist): Decklist {
  const definitions = joinedDefinitions(deck.definitions, more.definitions);
  return { ...inEveryPart(deck, (part) => [...deck[part], ...more[part]]), definitions };
}

/** Definitions are one to a line, and of two for one name the later counts. */
export function joinedDefinitions(...all: string[]): string {
  return [...new Set(all.flatMap((lines) => lines.split("\n")))].filter(Boolean).join("\n");
}

export function withBasics(deck: Decklist, facts: Facts, basics: readonly Copies[]): Decklist {
  const others = deck.main.filter((line) => !facts.get(line.name)?.free);
  return { ...deck, main: merged([...others, ...basics]) };
}

export interface Held extends CardFacts {
  readonly count: number;
}

/** The lines whose cards are known, under the names that the deck has for them. */
export function held(lines: readonly Copies[], facts: Facts): Held[] {
  return lines.flatMap(({ name, count }) => {
    const known = facts.get(name);
    return known ? [{ ...known, name, count }] : [];
  });
}

export function isLand(card: CardFacts): boolean {
  return card.types.includes("Land");
}

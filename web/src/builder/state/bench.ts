import type { CardFacts, Copies, DeckFormat, Decklist, Review } from "../../protocol";
import { count as counted } from "../../ui/words";
import type { Draft } from "./draft";
import { added, copiesOf, linesOf, merged, PARTS, type Part, renamed } from "./lists";

/** The cards that a deck may use, besides basic lands. `fresh` names those to mark as new. */
export interface Collection {
  readonly cards: readonly Copies[];
  readonly fresh?: readonly string[];
}

export function ownedIn(collection: Collection): ReadonlyMap<string, number> {
  return new Map(merged(collection.cards).map(({ name, count }) => [name, count]));
}

interface Workpiece {
  readonly draft: Draft;
  readonly deck: Decklist;
  readonly facts: Map<string, CardFacts>;
  readonly review?: Review;
  /** Whether `review` is of the deck as it is now. */
  readonly current: boolean;
  readonly format?: DeckFormat;
  /** How many cards the deck aims at. */
  readonly goal: number;
  readonly collection?: Collection;
  readonly owned?: ReadonlyMap<string, number>;
  say(words: string): void;
}

/** What every part of the builder works on, and the ways to change it. */
export type Bench = ReturnType<typeof benchFor>;

export function benchFor(piece: Workpiece) {
  const { draft, facts, owned, say } = piece;
  const place = (part: Part) => PARTS[part].toLowerCase();

  /** How many more copies the collection has. */
  function spare(card: CardFacts): number {
    if (!owned || card.free) return Number.POSITIVE_INFINITY;
    return (owned.get(card.name) ?? 0) - copiesOf(linesOf(draft.deck.value), card.name);
  }

  function change(deck: Decklist, words: string) {
    draft.change(deck);
    say(words);
  }

  function add(card: CardFacts, part: Part, wanted = 1) {
    const count = Math.min(wanted, spare(card));
    if (count <= 0) return say(`You have no more copies of ${card.name}.`);
    facts.set(card.name, card);
    const deck = added(draft.deck.value, part, card.name, count);
    change(deck, `${card.name}: ${copiesOf(deck[part], card.name)} in the ${place(part)}.`);
  }

  function remove(name: string, part: Part, count = 1) {
    if (!copiesOf(draft.deck.value[part], name)) return;
    const deck = added(draft.deck.value, part, name, -count);
    change(deck, `${name}: ${copiesOf(deck[part], name) || "none"} in the ${place(part)}.`);
  }

  function move(name: string, from: Part, to: Part, count = 1) {
    const deck = added(added(draft.deck.value, from, name, -count), to, name, count);
    change(deck, `${name}: ${counted(count, "card")} moved to the ${place(to)}.`);
  }

  const hasCommander = !piece.format || piece.format.has_commander;
  return { ...piece, hasCommander, spare, change, add, remove, move };
}

/** A name that was retyped, in any case or spelling, becomes the card's own. */
export function respell({ draft, facts, review }: Bench) {
  for (const [typed, card] of Object.entries(review?.cards ?? {})) {
    if (typed === card.name) continue;
    facts.set(card.name, card);
    draft.amend(renamed(draft.deck.value, typed, card.name));
  }
}

import { hasType } from "../../cards/looks";
import type { CardView, PlayerView } from "../../protocol";
import { markOf } from "../state/clicks";
import { aiming, attacks, blocks } from "../state/draft";
import { cardsOf, players, view } from "../state/game";

/** Lands or tokens that nothing tells apart, or one other permanent with what is attached to it. */
export interface Pile {
  readonly card: CardView;
  readonly ids: number[];
  readonly attached: readonly CardView[];
  readonly seat: number;
}

/** Everything that could make a player care which of two copies is which. */
function likeness(card: CardView): string {
  const { id, ...looks } = card;
  const partners = [...attacks.value, ...blocks.value].flatMap(([own, other]) => {
    if (own === id) return `at ${other}`;
    return other === id ? `by ${own}` : [];
  });
  const aimedAt = view.value?.stack.filter(({ targets }) => targets.includes(id));
  return JSON.stringify([looks, markOf(id), aiming.value.includes(id), partners, aimedAt]);
}

export function pilesOf(player: PlayerView): Pile[] {
  const everything = cardsOf(players.value.flatMap(({ battlefield }) => battlefield));
  const hosts = new Set<number | null>(everything.map(({ id }) => id));
  const piles = new Map<string | number, Pile>();
  for (const card of cardsOf(player.battlefield)) {
    if (hosts.has(card.attached_to)) continue;
    const attached = attachedTo(card, everything);
    const stacks = (card.token || hasType(card, "Land")) && attached.length === 0;
    const key = stacks ? likeness(card) : card.id;
    const pile = piles.get(key) ?? { card, ids: [], attached, seat: player.seat };
    pile.ids.push(card.id);
    piles.set(key, pile);
  }
  return [...piles.values()];
}

function attachedTo(host: CardView, everything: readonly CardView[]): CardView[] {
  return everything
    .filter(({ attached_to }) => attached_to === host.id)
    .flatMap((card) => [card, ...attachedTo(card, everything)]);
}

export function isPlainLand({ card, attached }: Pile): boolean {
  return hasType(card, "Land") && !hasType(card, "Creature") && attached.length === 0;
}

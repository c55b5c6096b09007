import type { CardView } from "../protocol";
import type { Drawing } from "../ui/Icon";
import { BY_DEED, BY_SUBTYPE, BY_TYPE, BY_USE, type Pictures } from "./pictures";

export function hasType(card: CardView, type: string): boolean {
  return card.type_line.split(" ").includes(type);
}

/** The same small number for every copy of a card, so that cards of one kind differ in looks. */
export function variantOf(card: CardView): number {
  return [...card.name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
}

function firstOf(pictures: Pictures, fits: (word: string) => boolean) {
  return Object.entries(pictures).find(([word]) => fits(word))?.[1];
}

export function pictureOf(card: CardView): Drawing {
  const typed = (word: string) => hasType(card, word);
  const does = (word: string) => card.text.toLowerCase().includes(word);
  const magic = ["Instant", "Sorcery", "Enchantment"].some(typed) && !typed("Creature");
  const choices =
    (typed("Equipment") ? firstOf(BY_USE, does) : undefined) ??
    (magic ? firstOf(BY_DEED, does) : undefined) ??
    firstOf(BY_SUBTYPE, typed) ??
    firstOf(BY_TYPE, typed) ??
    BY_TYPE.Enchantment;
  return choices?.[variantOf(card) % choices.length] as Drawing;
}

/** The name of the frame's colours in tokens.css. */
export function frameOf(card: CardView): string {
  if (card.colors.length > 1) return "gold";
  return card.colors.toLowerCase() || (hasType(card, "Land") ? "land" : "c");
}

/** What a screen reader says for a card. */
export function spokenName(card: CardView): string {
  return [
    card.name,
    card.power !== null && (card.starred || `${card.power}/${card.toughness}`),
    card.health !== null && `${card.health} of ${card.full_health} Health`,
    card.loyalty !== null && `${card.loyalty} loyalty`,
    card.damage > 0 && `${card.damage} damage`,
    card.tapped && "tapped",
    card.summoning_sick && "summoning sick",
  ]
    .filter(Boolean)
    .join(", ");
}

export function spokenText(card: CardView): string {
  return [
    card.mana_cost,
    card.type_line,
    card.text,
    ...card.notes,
    ...card.unread.map((text) => `Not automated: ${text}`),
  ]
    .filter(Boolean)
    .join(". ");
}

import { signal } from "@preact/signals";
import { json } from "../app/api";
import { preferences } from "../app/preferences";
import type { CardView, Pictures } from "../protocol";

/** The address of each card's picture by name, or "" where there is none or it failed to load. */
const addresses = signal<ReadonlyMap<string, string>>(new Map());
const asked = new Set<string>();
const MOST_AT_ONCE = 100;
let wanted: string[] = [];

function learn(found: Iterable<readonly [string, string]>) {
  addresses.value = new Map([...addresses.value, ...found]);
}

async function lookUp() {
  const names = wanted.slice(0, MOST_AT_ONCE);
  wanted = wanted.slice(MOST_AT_ONCE);
  if (wanted.length > 0) setTimeout(lookUp);
  const found = await json<Pictures>("POST", "pictures", names).catch(() => null);
  learn(Object.entries(found?.addresses ?? {}));
}

/** Scryfall's picture of a real card, once it is known and if the player wants pictures. */
export function photographOf(card: CardView): string | undefined {
  if (!preferences.value.pictures || card.token) return;
  const known = addresses.value.get(card.name) ?? (card.picture || undefined);
  if (known === undefined && !asked.has(card.name)) {
    asked.add(card.name);
    if (wanted.push(card.name) === 1) setTimeout(lookUp);
  }
  return known || undefined;
}

export function giveUpOn(card: CardView) {
  learn([[card.name, ""]]);
}

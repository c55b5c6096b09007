import { batch, computed, signal } from "@preact/signals";
import type { Decklist } from "../../protocol";
import { keep, recall } from "./kept";
import { ALL_PARTS, joinedDefinitions } from "./lists";

const LONGEST_HISTORY = 200;

/** The key of a deck that has never been stored. */
export const NEW_DECK = "new";

interface Kept {
  readonly saved: string;
  readonly deck: Decklist;
}

function contents(deck: Decklist): string {
  const parts = ALL_PARTS.map((part) => deck[part].map((l) => `${l.count} ${l.name}`).sort());
  return JSON.stringify([deck.title, deck.format, parts]);
}

export function keptDraft(key: string): Decklist | undefined {
  return recall<Kept>(`draft.${key}`)?.deck;
}

export function forgetDraft(key: string) {
  keep(`draft.${key}`, null);
}

/** A deck that is being changed. Until it is saved, the browser keeps it under `key`. */
export class Draft {
  readonly deck;
  readonly past = signal<readonly Decklist[]>([]);
  readonly future = signal<readonly Decklist[]>([]);
  /** Unsaved work on a deck that has changed since, which only the player can choose to restore. */
  readonly stranded = signal<Decklist | null>(null);
  readonly unsaved = computed(() => contents(this.deck.value) !== this.saved.value);
  private readonly saved;

  constructor(
    public key: string,
    start: Decklist,
  ) {
    this.deck = signal(start);
    this.saved = signal(contents(start));
    const kept = recall<Kept>(`draft.${key}`);
    if (!kept || contents(kept.deck) === this.saved.value) return;
    const definitions = joinedDefinitions(kept.deck.definitions, start.definitions);
    const work = { ...kept.deck, definitions };
    if (kept.saved === this.saved.value) this.change(work);
    else this.stranded.value = work;
  }

  change(deck: Decklist) {
    this.show(deck, [...this.past.value, this.deck.value].slice(-LONGEST_HISTORY), []);
  }

  /** A change that belongs to the one before it, such as a further letter of a title. */
  amend(deck: Decklist) {
    this.show(deck, this.past.value, []);
  }

  undo() {
    const last = this.past.value.at(-1);
    if (last)
      this.show(last, this.past.value.slice(0, -1), [this.deck.value, ...this.future.value]);
  }

  redo() {
    const [next, ...later] = this.future.value;
    if (next) this.show(next, [...this.past.value, this.deck.value], later);
  }

  markSaved(deck: Decklist) {
    this.saved.value = contents(deck);
    this.store();
  }

  moveTo(key: string) {
    forgetDraft(this.key);
    this.key = key;
    this.store();
  }

  settleStranded(restore: boolean) {
    const deck = this.stranded.value;
    this.stranded.value = null;
    if (restore && deck) this.change(deck);
    else this.store();
  }

  private show(deck: Decklist, past: readonly Decklist[], future: readonly Decklist[]) {
    batch(() => {
      this.deck.value = deck;
      this.past.value = past;
      this.future.value = future;
    });
    this.store();
  }

  private store() {
    const kept: Kept = { saved: this.saved.value, deck: this.deck.value };
    keep(`draft.${this.key}`, this.unsaved.value ? kept : null);
  }
}

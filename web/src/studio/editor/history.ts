import { signal } from "@preact/signals";

const MOST_STEPS = 200;
const SAME_STEP_MS = 1500;

/** The texts that Undo and Redo lead to. */
export class History {
  readonly past = signal<readonly string[]>([]);
  readonly future = signal<readonly string[]>([]);
  private last: { place: string | false; at: number } = { place: false, at: 0 };

  /** Call it before a change. Typing on in one `place` is one step. */
  note(text: string, place: string | false) {
    const goesOn = place && place === this.last.place && Date.now() - this.last.at < SAME_STEP_MS;
    this.last = { place, at: Date.now() };
    this.future.value = [];
    if (goesOn || this.past.value.at(-1) === text) return;
    this.past.value = [...this.past.value.slice(-MOST_STEPS), text];
  }

  undo(now: string): string {
    return this.step(now, this.past, this.future);
  }

  redo(now: string): string {
    return this.step(now, this.future, this.past);
  }

  private step(now: string, from: History["past"], to: History["past"]): string {
    const text = from.value.at(-1) ?? now;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, now];
    this.last.place = false;
    return text;
  }
}

import { signal } from "@preact/signals";
import type { PaperSide } from "../protocol";

/** Set while the viewer plays a seat whose cards are on the real table. */
export const paper = signal<PaperSide | null>(null);

/** Whether the table waits for them wherever they might have a response. */
export const watchful = signal(false);

/** The cards told of so far in answer to a question. An empty name is a card with none. */
export const told = signal<readonly string[]>([]);

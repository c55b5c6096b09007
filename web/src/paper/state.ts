import { signal } from "@preact/signals";
import type { PaperSide } from "../protocol";

/** Set while the viewer plays a seat whose cards are on the real table. */
export const paper = signal<PaperSide | null>(null);

/** Whether the table waits for them wherever they might have a response. */
export const watchful = signal(false);

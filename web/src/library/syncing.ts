import { signal } from "@preact/signals";
import { json, messageOf } from "../app/api";
import type { LibraryState, SyncRequest } from "../protocol";

const POLL_MS = 500;
const RETRY_MS = 3000;

export const library = signal<LibraryState | null>(null);
export const libraryError = signal("");
/** Rises when a sync has brought cards, so that whatever shows cards asks again. */
export const libraryRevision = signal(0);

let timer = 0;

/** The sync runs on the server; this follows it, from page to page, until it ends. */
async function follow(reply: Promise<LibraryState>) {
  const before = library.value;
  let pause = POLL_MS;
  try {
    const state = await reply;
    const ended = before?.progress && !state.progress;
    if (ended || (before && before.cards !== state.cards)) libraryRevision.value++;
    library.value = state;
    libraryError.value = "";
  } catch (error) {
    libraryError.value = messageOf(error);
    pause = RETRY_MS;
  }
  clearTimeout(timer);
  if (library.value?.progress) timer = setTimeout(lookAtLibrary, pause);
}

export function lookAtLibrary() {
  follow(json("GET", "cards/library"));
}

export function startSync(source: SyncRequest["source"]) {
  follow(json("POST", "cards/sync", { source }));
}

import { signal } from "@preact/signals";
import type { Visit } from "../protocol";
import { json, messageOf } from "./api";
import { isHost, keys, tidyKey } from "./keys";
import { goInstead, links, route } from "./route";

const GUESTS_PAGES = ["join", "seat", "campaign-key", "league-key"];
const DOOR_PATIENCE_MS = 4000;

/** Empty until the server has said who this browser is, or why it could not. */
export const arrival = signal<{ visit?: Visit; error?: string }>({});

export const onOwnMachine = () => /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

/** Asks whether a key is the host's, and keeps it if so. */
export async function tryHostKey(key: string): Promise<Visit> {
  const visit = await json<Visit>("GET", "visit", undefined, undefined, tidyKey(key));
  if (visit.host) {
    keys.keepHost(tidyKey(key));
    isHost.value = true;
  }
  return visit;
}

/** A private server hands its key to a browser on its own machine, at a port of its own. */
export async function knock(door: number): Promise<Visit> {
  const key = await fetch(`http://127.0.0.1:${door}/`, {
    signal: AbortSignal.timeout(DOOR_PATIENCE_MS),
  })
    .then((response) => response.text())
    .catch(() => "");
  return tryHostKey(key);
}

async function identify(): Promise<Visit> {
  const { page, id } = route.value;
  const linked = page === "host" ? await tryHostKey(id) : null;
  if (linked?.host) return linked;
  const visit = await tryHostKey(keys.host());
  const guest = GUESTS_PAGES.includes(page) || keys.seats().length > 0;
  return visit.host || guest || !visit.door || !onOwnMachine() ? visit : knock(visit.door);
}

/** Takes in the key that a link carries, and takes it out of the address bar. */
export async function arrive() {
  try {
    const visit = await identify();
    const { page, id, key } = route.value;
    if (page === "seat") keys.keepSeat(id, tidyKey(key));
    if (page === "seat" || page === "host")
      goInstead(page === "seat" ? links.table(id) : links.home);
    arrival.value = { visit };
  } catch (error) {
    arrival.value = { error: messageOf(error) };
  }
}

addEventListener("hashchange", () => {
  if (route.value.page === "seat" || route.value.page === "host") arrive();
});

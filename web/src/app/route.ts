import { signal } from "@preact/signals";

/**
 * The place is kept in the fragment, so that a reload returns to it under any path prefix, and a
 * key in a link reaches no server's log.
 */
function read() {
  const [, page = "", id = "", key = "", more = ""] = location.hash.split("/");
  return { page, id, key, more };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
  scrollTo(0, 0);
});

export const links = {
  home: "#/",
  setup: (format: string) => `#/new/${format}`,
  table: (id: string) => `#/table/${id}`,
  invitation: (key: string) => `#/join/${key}`,
  seat: (id: string, key: string) => `#/seat/${id}/${key}`,
  decks: "#/decks",
  studio: "#/studio",
  studioFile: (name: string) => `#/studio/${encodeURIComponent(name)}`,
  generator: "#/generate",
  deck: (id: string) => `#/decks/${id}`,
};

export function go(link: string) {
  location.hash = link;
}

/** Goes there, and leaves the present address out of the history. */
export function goInstead(link: string) {
  history.replaceState(null, "", link);
  route.value = read();
}

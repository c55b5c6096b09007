import { signal } from "@preact/signals";

/** The place is kept in the fragment, so that a reload returns to it under any path prefix. */
function read() {
  const [, page = "", id = ""] = location.hash.split("/");
  return { page, id };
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
};

export function go(link: string) {
  location.hash = link;
}

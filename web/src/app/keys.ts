import { signal } from "@preact/signals";

/**
 * The keys that this browser holds. They are in storage and not in cookies, since a cookie is sent
 * to every port of a host, and with requests that other pages make.
 */
const HOST = "manaquest.host";
const SEATS = "manaquest.seats.1";
const NAME = "manaquest.name";

/** Whether the server has accepted this browser's key as the host's. */
export const isHost = signal(false);

/** A browser that refuses storage keeps its keys until the page is closed. */
const fallback = new Map<string, string>();

function read(name: string, where = () => localStorage): string {
  try {
    return where().getItem(name) ?? fallback.get(name) ?? "";
  } catch {
    return fallback.get(name) ?? "";
  }
}

function write(name: string, value: string, where = () => localStorage) {
  try {
    where().setItem(name, value);
  } catch {
    fallback.set(name, value);
  }
}

/** In the host's browser, a friend's seat belongs to one tab, and the other tabs stay the host's. */
const seatStorage = () => (isHost.peek() ? sessionStorage : localStorage);

function seats(): Map<string, string> {
  try {
    return new Map(JSON.parse(read(SEATS, seatStorage) || "[]"));
  } catch {
    return new Map();
  }
}

let invitation = "";

export const keys = {
  host: () => read(HOST),
  keepHost: (key: string) => write(HOST, key),
  seats: () => [...seats().values()],
  seat: (table: string) => seats().get(table) ?? "",
  /** With no key, forgets the seat. */
  keepSeat(table: string, key: string) {
    const others = [...seats()].filter(([id]) => id !== table);
    write(SEATS, JSON.stringify(key ? [...others, [table, key]] : others), seatStorage);
  },
  /** While the page of an invitation is open, it is the key to the decks and cards. */
  holdInvitation(key: string) {
    invitation = key;
  },
  /** The key with which this browser sits at a table. */
  at: (table: string): string => keys.seat(table) || (isHost.peek() ? keys.host() : ""),
  /** The key for a request that concerns no one table. */
  best(table = ""): string {
    if (isHost.peek()) return keys.host();
    return invitation || keys.seat(table) || (keys.seats().at(-1) ?? "");
  },
};

export const ownName = {
  get: () => read(NAME),
  set: (name: string) => write(NAME, name),
};

/** A key from a link may be any text, but only these letters can go into a header. */
export function tidyKey(text: string): string {
  return /^[\w-]*/.exec(text)?.[0] ?? "";
}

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

const lasting = () => localStorage;
const thisTab = () => sessionStorage;

/** A browser that refuses storage keeps its keys until the page is closed. */
const fallback = new Map<string, string>();

function read(name: string, where = lasting): string {
  try {
    return fallback.get(where.name + name) ?? where().getItem(name) ?? "";
  } catch {
    return fallback.get(where.name + name) ?? "";
  }
}

function write(name: string, value: string, where = lasting) {
  try {
    where().setItem(name, value);
  } catch {
    fallback.set(where.name + name, value);
  }
}

function seatsIn(where: () => Storage): [table: string, key: string][] {
  try {
    return [...new Map<string, string>(JSON.parse(read(SEATS, where) || "[]"))];
  } catch {
    return [];
  }
}

const seats = () => new Map([...seatsIn(lasting), ...seatsIn(thisTab)]);

let invitation = "";

export const keys = {
  host: () => read(HOST),
  keepHost: (key: string) => write(HOST, key),
  seats: () => [...seats().values()],
  seat: (table: string) => seats().get(table) ?? "",
  /**
   * With no key, forgets the seat. In the host's browser a friend's seat belongs to one tab, so
   * that the other tabs stay the host's.
   */
  keepSeat(table: string, key: string) {
    for (const where of [lasting, thisTab]) {
      const others = seatsIn(where).filter(([id]) => id !== table);
      const here = key && (where === thisTab) === isHost.peek();
      write(SEATS, JSON.stringify(here ? [[table, key], ...others] : others), where);
    }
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
    return invitation || keys.seat(table) || (keys.seats()[0] ?? "");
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

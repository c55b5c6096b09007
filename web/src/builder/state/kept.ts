const PREFIX = "manaquest.builder.1.";

/** What this browser keeps between visits. One that refuses storage keeps nothing. */
export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function keep(key: string, value: unknown) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or refused; the page goes on from memory.
  }
}

import type { FormEdit } from "../../protocol";

export type Key = string | number;
export type Path = readonly Key[];
export type Table = Readonly<Record<string, unknown>>;

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const startsWith = (path: Path, start: Path) => start.every((key, at) => key === path[at]);

export const samePath = (a: Path, b: Path) => a.length === b.length && startsWith(a, b);

export function childOf(holder: unknown, key: Key): unknown {
  return holder && typeof holder === "object" && Object.hasOwn(holder, key)
    ? (holder as Table)[key]
    : undefined;
}

/** What the server will make of an edit, so that the form need not wait for it. */
export function afterEdit(holder: unknown, edit: FormEdit): unknown {
  const [key, ...rest] = edit.path;
  if (key === undefined) return edit.value;
  const old = childOf(holder, key);
  const value = afterEdit(old, { ...edit, path: rest });
  if (Array.isArray(holder)) {
    const at = Number(key);
    if (rest.length === 0 && edit.swap !== null) {
      return holder.with(at, holder[edit.swap]).with(edit.swap, old);
    }
    return value === null ? holder.toSpliced(at, 1) : holder.toSpliced(at, 1, value);
  }
  const entries = Object.entries({ ...(holder as Table), [key]: value });
  return Object.fromEntries(entries.filter(([, each]) => each !== null));
}

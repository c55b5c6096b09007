import { textOf } from "../form/Input";
import { type Slot, singular } from "../form/slot";
import { childOf, type Path, samePath } from "./values";

/** One page of a file's form: some `fields` of `slot`, or else all of it. */
export interface Part {
  path: Path;
  name: string;
  slot: Slot;
  fields?: Slot[];
  /** The list or map that it is an item of. */
  list?: Slot;
}

/** A list or map of tables, each of which gets a page. */
export function isCollection({ field }: Slot): boolean {
  const item = field.control === "list" || field.control === "map" ? field.parts[0] : undefined;
  const ways = item?.control === "either" ? item.parts : [item];
  return ways.some((way) => way?.control === "table");
}

function nameOf(item: Slot, list: Slot): string {
  const key = item.path.at(-1) ?? 0;
  const words = item.field.parts.filter(({ control }) => control !== "choice");
  const texts = [item.value, ...words.map((field) => childOf(item.value, field.key))];
  const found = texts.map((each) => (typeof each === "number" ? "" : textOf(each))).find(Boolean);
  if (typeof key === "string") return key;
  return found?.trim().split("\n")[0] || `${singular(list.field.label)} ${key + 1}`;
}

export function partsOf(file: Slot): Part[] {
  const plain = file.fields.filter((slot) => !isCollection(slot));
  const rules = plain.filter(({ field }) => field.house_rule);
  const tables = plain.filter(({ field }) => field.control === "table" && !field.house_rule);
  const basics = plain.filter((slot) => !rules.includes(slot) && !tables.includes(slot));
  const items = file.fields
    .filter(isCollection)
    .flatMap((list) =>
      list.items.map((slot) => ({ path: slot.path, name: nameOf(slot, list), slot, list })),
    );
  return [
    { path: [], name: "Basics", slot: file, fields: basics },
    ...rules
      .slice(0, 1)
      .map(({ path }) => ({ path, name: "House rules", slot: file, fields: rules })),
    ...tables.map((slot) => ({ path: slot.path, name: slot.field.label, slot })),
    ...items,
  ];
}

/** The page that has the value at this path. */
export function partAt(parts: readonly Part[], path: Path): Part | undefined {
  const has = (part: Part) =>
    part.fields?.some(({ field }) => field.key === path[0]) ??
    samePath(part.path, path.slice(0, part.path.length));
  return parts.find(has) ?? parts[0];
}

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { FormEdit, FormField, StudioKind } from "../../protocol";
import { afterEdit, childOf, isTable, type Key, type Path } from "../editor/values";

/** One value of the file, with its field. `value` is undefined where the file does not give it. */
export class Slot {
  constructor(
    readonly field: FormField,
    readonly value: unknown,
    readonly path: Path,
    private readonly send: (edit: FormEdit) => void,
  ) {}

  /** What it comes to. */
  get held(): unknown {
    return this.value ?? this.field.default ?? this.field.blank;
  }

  /** The items of a list or a map. */
  get items(): Slot[] {
    const { held, field } = this;
    const keys = Array.isArray(held) ? [...held.keys()] : isTable(held) ? Object.keys(held) : [];
    const item = { ...(field.parts[0] as FormField), required: true };
    return keys.map((key) => this.child(key, item));
  }

  /** The fields of a table. */
  get fields(): Slot[] {
    return this.field.parts.map((part) => this.child(part.key, part));
  }

  /** Null takes the key out of the file. */
  set(value: unknown) {
    this.send({ path: this.path, value, swap: null });
  }

  swap(other: number) {
    this.send({ path: this.path, value: null, swap: other });
  }

  /** Answers with the new item's path. */
  add(value: unknown, key: Key = this.items.length): Path {
    const item = this.child(key, this.field);
    item.set(value);
    return item.path;
  }

  /** Where the file leaves this value to its default, a change within it writes the whole. */
  private child(key: Key, field: FormField): Slot {
    const value = childOf(this.held, key);
    const whole = (edit: FormEdit) =>
      this.set(afterEdit(this.held, { ...edit, path: edit.path.slice(this.path.length) }));
    const send = this.value === undefined ? whole : this.send;
    return new Slot(wayFor(field, value), value, [...this.path, key], send);
  }
}

export function fits({ control }: FormField, value: unknown): boolean {
  if (value === undefined || control === "loose") return true;
  if (control === "table" || control === "map") return isTable(value);
  if (control === "list") return Array.isArray(value);
  return !isTable(value) && (control === "cards" || !Array.isArray(value));
}

/** Of an `either`, the way that the value is written in. Tagged tables start with their tag. */
function wayFor(field: FormField, value: unknown): FormField {
  if (field.control !== "either") return field;
  const ways = field.parts.filter((part) => fits(part, value));
  const tagged = ways.find(({ blank }) => {
    const [key, tag] = (isTable(blank) && Object.entries(blank)[0]) || [];
    return key && childOf(value, key) === tag;
  });
  const { control, parts, blank, choices, kinds, type_line, help } = tagged ?? ways[0] ?? field;
  return { ...field, control, parts, blank, choices, kinds, type_line, help: field.help || help };
}

export const singular = (label: string) => label.replace(/(?<=ss|o)es$|(?<!s)s$/, "");

interface Surroundings {
  kinds: readonly StudioKind[];
  /** The file's own `[[cards]]`. */
  cards?: Slot;
  show(path: Path, withFocus?: boolean): void;
}

export const FormContext = createContext<Surroundings>({ kinds: [], show() {} });
export const useSurroundings = () => useContext(FormContext);

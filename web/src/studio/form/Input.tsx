import { type Slot, useSurroundings } from "./slot";

const MOST_ROWS = 16;
const WHOLE = /^(0|-?[1-9]\d{0,14})$/;

export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.join("\n");
  return typeof value === "object" ? "" : String(value ?? "");
}

/** Puts what was typed into the slot, in the type that the file wants. Nothing unsets the key. */
export function putText(slot: Slot, text: string) {
  const { control, required } = slot.field;
  if (text === "" && !required) return slot.set(null);
  if (Array.isArray(slot.value)) return slot.set(text.split("\n"));
  if (control === "number" && text) return slot.set(Number(text));
  if (control === "loose" && WHOLE.test(text)) return slot.set(Number(text));
  slot.set(control === "loose" && ["true", "false"].includes(text) ? text === "true" : text);
}

interface Props {
  slot: Slot;
  id: string;
  "aria-describedby"?: string;
}

function Choice({ slot, ...named }: Props) {
  const { choices, required, default: usual } = slot.field;
  const value = slot.value ?? usual;
  const place = (choices as readonly unknown[]).indexOf(value);
  return (
    <select
      {...named}
      value={place}
      onChange={(event) => slot.set(choices[Number(event.currentTarget.value)] ?? null)}
    >
      {(place < 0 || (usual === null && !required)) && (
        <option value={-1}>{place < 0 && value !== null ? String(value) : "Not set"}</option>
      )}
      {choices.map((choice, at) => (
        <option key={choice} value={at}>
          {String(choice).replaceAll("_", " ") || "none"}
        </option>
      ))}
    </select>
  );
}

export function Input({ slot, ...named }: Props) {
  const { kinds } = useSurroundings();
  const { field } = slot;
  if (field.control === "choice") return <Choice slot={slot} {...named} />;
  if (field.control === "flag") {
    const flip = () => slot.set(slot.held !== true);
    return <input {...named} type="checkbox" checked={slot.held === true} onChange={flip} />;
  }
  const text = textOf(slot.value);
  const common = {
    ...named,
    value: text,
    placeholder: textOf(field.default),
    spellcheck: field.control === "prose",
    onInput: (event: Event) => putText(slot, (event.currentTarget as HTMLInputElement).value),
  };
  if (["prose", "rules", "cards"].includes(field.control) || text.includes("\n")) {
    const lines = text.split("\n").reduce((sum, line) => sum + 1 + Math.floor(line.length / 70), 0);
    return <textarea {...common} rows={Math.min(MOST_ROWS, lines + 1)} />;
  }
  if (field.control === "number") {
    return <input {...common} type="number" min={field.low ?? ""} max={field.high ?? ""} />;
  }
  if (field.control !== "names") return <input {...common} autocomplete="off" />;
  const names = kinds.flatMap((each) => (field.kinds.includes(each.kind) ? each.names : []));
  return (
    <>
      <input {...common} list={`${named.id}-names`} autocomplete="off" />
      <datalist id={`${named.id}-names`}>
        {[...new Set(names)].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

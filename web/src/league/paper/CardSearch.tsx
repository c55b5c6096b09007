import { useId, useState } from "preact/hooks";
import "./paper.css";

const MOST_MATCHES = 4;

const folded = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}\s]/gu, "")
    .toLowerCase();

/** The names that hold every typed word: first those that start with them, then a word that does. */
export function matches(names: readonly string[], typed: string): string[] {
  const words = folded(typed).split(/\s+/).filter(Boolean);
  const rank = (name: string) => {
    const plain = ` ${folded(name)}`;
    if (plain.startsWith(` ${words.join(" ")}`)) return 0;
    return words.every((word) => plain.includes(` ${word}`)) ? 1 : 2;
  };
  return [...new Set(names)]
    .filter((name) => words.every((word) => folded(name).includes(word)))
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b))
    .slice(0, MOST_MATCHES);
}

interface Props {
  label: string;
  names: readonly string[];
  /** The text of the field, which need not be a name yet. */
  value: string;
  onChange: (value: string) => void;
}

/** A few letters find a card. Enter or Tab takes the marked one. */
export function CardSearch({ label, names, value, onChange }: Props) {
  const id = useId();
  const [marked, mark] = useState<number | null>(null);
  const listed = marked !== null && value.trim() !== "";
  const found = listed ? matches(names, value) : [];
  function take(name: string) {
    onChange(name);
    mark(null);
  }
  function press(event: KeyboardEvent) {
    const name = found[marked ?? 0];
    if (!name) return;
    const step = { ArrowDown: 1, ArrowUp: found.length - 1 }[event.key];
    if (step !== undefined) mark(((marked ?? 0) + step) % found.length);
    if (event.key === "Enter" || event.key === "Tab") take(name);
    if (event.key === "Escape") mark(null);
    if (step !== undefined || event.key === "Enter" || event.key === "Escape")
      event.preventDefault();
  }
  return (
    <div class="card-search">
      <label for={id}>{label}</label>
      <input
        id={id}
        role="combobox"
        autocomplete="off"
        spellcheck={false}
        placeholder="Type a few letters"
        aria-autocomplete="list"
        aria-expanded={found.length > 0}
        aria-controls={`${id}-found`}
        aria-activedescendant={found.length > 0 ? `${id}-${marked}` : undefined}
        value={value}
        onInput={(event) => {
          onChange(event.currentTarget.value);
          mark(0);
        }}
        onKeyDown={press}
        onBlur={() => mark(null)}
      />
      <div id={`${id}-found`} role="listbox" aria-label="Matches" hidden={found.length === 0}>
        {found.map((name, at) => (
          <div
            key={name}
            id={`${id}-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === marked}
            onMouseDown={(event) => {
              event.preventDefault();
              take(name);
            }}
          >
            {name}
          </div>
        ))}
      </div>
      {listed && found.length === 0 && <p role="status">No card there has such a name.</p>}
    </div>
  );
}

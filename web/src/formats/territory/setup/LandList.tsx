import { useMemo, useState } from "preact/hooks";
import { useSearch } from "../../../builder/search/useSearch";
import { inspectable } from "../../../cards/inspection";
import { Failure } from "../../../ui/Failure";
import { count } from "../../../ui/words";

const NONBASICS = 14;
const MOST_OFFERED = 24;
const EVERYWHERE = { format: "", within: null, fresh: [], definitions: "" };

interface Props {
  value: string;
  /** Whether the list must have just 14. */
  exact: boolean;
  onChange: (value: string) => void;
}

/** A list that is typed or pasted, and lands to add to it by a click. The server reads it. */
export function LandList({ value, exact, onChange }: Props) {
  const [query, setQuery] = useState("");
  const wanted = useMemo(() => ({ ...EVERYWHERE, query, filters: "t:land -t:basic" }), [query]);
  const { found, error, retry, first } = useSearch(wanted);
  const lines = value.split(/[;\n]/).filter((line) => line.trim());
  const size = lines.reduce((sum, line) => sum + (Number.parseInt(line, 10) || 1), 0);

  function add(name: string) {
    const at = lines.findIndex((line) => line.replace(/^\d+x? /, "") === name);
    const copies = at < 0 ? 0 : Number.parseInt(lines[at] ?? "", 10) || 1;
    const line = `${copies + 1} ${name}`;
    onChange((at < 0 ? [...lines, line] : lines.with(at, line)).join("\n"));
  }

  async function addFirst(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const land = await first();
    if (land) add(land.name);
  }

  return (
    <div class="land-list">
      <textarea
        aria-label="List of lands"
        placeholder={"Type or paste a list, or click lands below:\n2 Old Hill Fort"}
        rows={5}
        spellcheck={false}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p role="status">{exact ? `${size} of ${NONBASICS} lands` : count(size, "land")}</p>
      <input
        type="search"
        aria-label="Find a land"
        placeholder="Find a land"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={addFirst}
      />
      <Failure text={error} retry={retry} />
      <div class="land-offers">
        {found?.cards.slice(0, MOST_OFFERED).map(({ name, card }) => (
          <button
            key={name}
            type="button"
            class="button"
            {...inspectable(card)}
            onClick={() => add(name)}
          >
            + {name}
          </button>
        ))}
        {found?.cards.length === 0 && <p>No nonbasic land is found.</p>}
      </div>
    </div>
  );
}

import { Symbols } from "../../cards/Symbols";
import { toggled } from "../../ui/toggled";

export const COLOURS = { W: "White", U: "Blue", B: "Black", R: "Red", G: "Green" } as const;
const WITH_COLOURLESS = { ...COLOURS, C: "Colourless" };
const TYPES = ["Creature", "Instant", "Sorcery", "Artifact", "Enchantment", "Planeswalker", "Land"];
const DEAREST = 7;

export interface Filter {
  readonly colours: readonly string[];
  readonly type: string;
  readonly cost: string;
  readonly automated: boolean;
  readonly fresh: boolean;
}

export const NO_FILTER: Filter = {
  colours: [],
  type: "",
  cost: "",
  automated: false,
  fresh: false,
};

/** Colours find what a deck of just those colours could play. */
export function filterQuery({ colours, type, cost, automated }: Filter): string {
  const letters = colours.filter((colour) => colour !== "C").join("");
  const identity = `id<=${letters || "c"}${colours.includes("C") ? "" : " -id=c"}`;
  return [colours.length > 0 && identity, type && `t:${type}`, cost, automated && "is:automated"]
    .filter(Boolean)
    .join(" ");
}

interface ColourProps {
  names: Readonly<Record<string, string>>;
  chosen: readonly string[];
  onChange: (colours: string[]) => void;
}

export function ColourToggles({ names, chosen, onChange }: ColourProps) {
  return (
    <span class="colour-toggles">
      {Object.entries(names).map(([letter, name]) => (
        <button
          key={letter}
          type="button"
          aria-label={name}
          title={name}
          aria-pressed={chosen.includes(letter)}
          onClick={() => onChange(toggled(chosen, letter))}
        >
          <Symbols text={`{${letter}}`} />
        </button>
      ))}
    </span>
  );
}

interface Props {
  filter: Filter;
  hasFresh: boolean;
  onChange: (filter: Filter) => void;
}

export function Filters({ filter, hasFresh, onChange }: Props) {
  const set = (change: Partial<Filter>) => onChange({ ...filter, ...change });
  const toggle = (key: "automated" | "fresh", label: string) => (
    <button
      type="button"
      class="button chip"
      aria-pressed={filter[key]}
      onClick={() => set({ [key]: !filter[key] })}
    >
      {label}
    </button>
  );
  return (
    <div class="filters">
      <ColourToggles
        names={WITH_COLOURLESS}
        chosen={filter.colours}
        onChange={(colours) => set({ colours })}
      />
      {toggle("automated", "Automated")}
      {hasFresh && toggle("fresh", "New")}
      <select
        aria-label="Card type"
        value={filter.type}
        onChange={(event) => set({ type: event.currentTarget.value })}
      >
        <option value="">Any type</option>
        {TYPES.map((type) => (
          <option key={type}>{type}</option>
        ))}
      </select>
      <select
        aria-label="Mana value"
        value={filter.cost}
        onChange={(event) => set({ cost: event.currentTarget.value })}
      >
        <option value="">Any cost</option>
        {Array.from({ length: DEAREST }, (_, value) => (
          <option key={value} value={`mv=${value}`}>
            {value} mana
          </option>
        ))}
        <option value={`mv>=${DEAREST}`}>{DEAREST} or more</option>
      </select>
    </div>
  );
}

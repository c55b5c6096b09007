import { useId } from "preact/hooks";
import { Symbols } from "../../cards/Symbols";
import type { UseTool } from "../../protocol";
import { Segments } from "../../ui/Segments";
import { Stepper } from "../../ui/Stepper";
import { nameOf } from "../state/game";
import type { Field } from "./catalogue";
import { groupsFor } from "./Subjects";

export type Use = Omit<UseTool, "kind" | "prompt" | "subjects">;

const MOST = 999;
const PLACES = [
  ["Battlefield", "battlefield", 0],
  ["Hand", "hand", 0],
  ["Graveyard", "graveyard", 0],
  ["Exile", "exile", 0],
  ["Top of library", "library", 0],
  ["Bottom of library", "library", -1],
] as const;
const MANA = { W: "white", U: "blue", B: "black", R: "red", G: "green", C: "colourless" };

interface Props {
  field: Field;
  use: Use;
  change: (fields: Partial<Use>) => void;
}

function Mana({ use, change }: Omit<Props, "field">) {
  return (
    <fieldset class="chips">
      <legend>
        Add <Symbols text={use.word.replace(/./g, "{$&}")} />
      </legend>
      {Object.entries(MANA).map(([letter, colour]) => (
        <button
          key={letter}
          type="button"
          class="chip"
          aria-label={`One ${colour}`}
          onClick={() => change({ word: use.word + letter })}
        >
          <Symbols text={`{${letter}}`} />
        </button>
      ))}
      <button type="button" class="chip" onClick={() => change({ word: "" })}>
        Clear
      </button>
    </fieldset>
  );
}

export function ToolField({ field, use, change }: Props) {
  const examples = useId();
  switch (field.kind) {
    case "number":
      return (
        <div class="tool-field">
          {field.label}
          <Stepper
            label={field.label}
            value={use[field.key]}
            low={field.low}
            high={MOST}
            onChange={(value) => change({ [field.key]: value })}
          />
        </div>
      );
    case "text":
      return (
        <label class="tool-field wide">
          {field.label}
          <input
            list={examples}
            maxLength={200}
            placeholder={field.examples[0]}
            value={use.word}
            onInput={(event) => change({ word: event.currentTarget.value })}
          />
          <datalist id={examples}>
            {field.examples.map((example) => (
              <option key={example} value={example} />
            ))}
          </datalist>
        </label>
      );
    case "zone":
      return (
        <fieldset class="chips">
          <legend>To</legend>
          {PLACES.map(([name, word, amount]) => (
            <button
              key={name}
              type="button"
              class="chip"
              aria-pressed={use.word === word && use.amount === amount}
              onClick={() => change({ word, amount })}
            >
              {name}
            </button>
          ))}
        </fieldset>
      );
    case "mana":
      return <Mana use={use} change={change} />;
    case "until":
      return (
        <Segments
          label="How long"
          options={{ end_of_turn: "This turn", forever: "For good" }}
          value={use.until}
          onChange={(until) => change({ until })}
        />
      );
    default:
      return (
        <label class="tool-field wide">
          To
          <select
            value={use.other}
            onChange={(event) => change({ other: Number(event.currentTarget.value) })}
          >
            {groupsFor(field.kind === "player" ? "player" : "target").map(([title, ids]) => (
              <optgroup key={title} label={title}>
                {ids.map((id) => (
                  <option key={id} value={id}>
                    {nameOf(id)}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
      );
  }
}

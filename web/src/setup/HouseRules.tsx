import type { HouseRule, Setting } from "../protocol";
import { Segments } from "../ui/Segments";
import { capitalised } from "../ui/words";

type Changes = Record<string, Setting>;

interface FieldProps {
  rule: HouseRule;
  value: Setting | undefined;
  onChange: (value: Setting | undefined) => void;
}

function Field({ rule, value, onChange }: FieldProps) {
  const shared = { id: `rule-${rule.key}`, "aria-describedby": `help-${rule.key}` };
  if (rule.kind === "switch") {
    return (
      <input
        {...shared}
        type="checkbox"
        checked={Boolean(value ?? rule.default)}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  }
  if (rule.kind === "choice") {
    return (
      <select
        {...shared}
        value={String(value ?? rule.default ?? "")}
        onChange={(event) => onChange(event.currentTarget.value || undefined)}
      >
        {rule.default === null && <option value="">automatic</option>}
        {rule.choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  const read = rule.kind === "number" ? Number : String;
  const typed = {
    ...shared,
    placeholder: String(rule.default ?? "automatic"),
    value: String(value ?? ""),
    onInput(event: Event) {
      const text = (event.currentTarget as HTMLInputElement).value;
      onChange(text === "" ? undefined : read(text));
    },
  };
  if (rule.kind === "text") return <input {...typed} type="text" />;
  return (
    <input {...typed} type="number" min={rule.low ?? undefined} max={rule.high ?? undefined} />
  );
}

interface Props {
  fields: readonly HouseRule[];
  changed: Changes;
  onChange: (changed: Changes) => void;
}

const DIFFICULTY = "level";

/** The one house rule that everyone wants to see. */
export function Difficulty({ fields, changed, onChange }: Props) {
  const rule = fields.find(({ key, kind }) => key === DIFFICULTY && kind === "choice");
  if (!rule) return null;
  return (
    <section class="panel seat-picker">
      <div class="seat-picker-head">
        <h2>{rule.label}</h2>
        <Segments
          label={rule.label}
          options={Object.fromEntries(rule.choices.map((choice) => [choice, capitalised(choice)]))}
          value={String(changed[DIFFICULTY] ?? rule.default)}
          onChange={(level) => onChange({ ...changed, [DIFFICULTY]: level })}
        />
      </div>
    </section>
  );
}

export function HouseRules({ fields: all, changed, onChange }: Props) {
  const fields = all.filter(({ key, kind }) => key !== DIFFICULTY || kind !== "choice");
  if (fields.length === 0) return null;
  const changes = fields.filter(({ key }) => key in changed).length;
  const { [DIFFICULTY]: level } = changed;
  const set = (key: string, value: Setting | undefined) => {
    const { [key]: _, ...others } = changed;
    onChange(value === undefined ? others : { ...others, [key]: value });
  };
  return (
    <details class="panel house-rules">
      <summary>House rules {changes > 0 && <small>{changes} changed</small>}</summary>
      <div class="house-rules-fields">
        {fields.map((rule) => (
          <div key={rule.key} class="house-rule">
            <label for={`rule-${rule.key}`}>{rule.label}</label>
            <Field rule={rule} value={changed[rule.key]} onChange={(to) => set(rule.key, to)} />
            <small id={`help-${rule.key}`}>{rule.help}</small>
          </div>
        ))}
      </div>
      {changes > 0 && (
        <button
          type="button"
          class="link"
          onClick={() => onChange(level ? { [DIFFICULTY]: level } : {})}
        >
          Back to the usual rules
        </button>
      )}
    </details>
  );
}

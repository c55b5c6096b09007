import type { HouseRule, Setting } from "../protocol";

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

export function HouseRules({ fields, changed, onChange }: Props) {
  if (fields.length === 0) return null;
  const changes = Object.keys(changed).length;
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
        <button type="button" class="link" onClick={() => onChange({})}>
          Back to the usual rules
        </button>
      )}
    </details>
  );
}

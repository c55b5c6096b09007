import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { CardButtons } from "./CardButtons";
import { Group } from "./Group";
import { Input } from "./Input";
import { fits, type Slot } from "./slot";

const WIDE = ["prose", "rules", "cards", "card"];

interface Props {
  slot: Slot;
  /** For an item of a list, which shows no label of its own. */
  name?: string;
  children?: ComponentChildren;
}

/** One value, with its label and its help. */
export function Control({ slot, name, children }: Props) {
  const id = useId();
  const { control, label, help } = slot.field;
  if (control === "other" || control === "either" || !fits(slot.field, slot.value)) {
    return <p class="studio-field muted">{name ?? label} can be changed only in the TOML.</p>;
  }
  if (control === "table" || control === "list" || control === "map") {
    return <Group slot={slot} label={name ?? label} />;
  }
  const helps = Boolean(help && !name);
  return (
    <div
      class="studio-field"
      data-control={control}
      data-wide={WIDE.includes(control) || slot.field.key === "title"}
    >
      <label for={id} class={name && "spoken"}>
        {name ?? label}
      </label>
      <Input slot={slot} id={id} aria-describedby={helps ? `${id}-help` : undefined} />
      {helps && <small id={`${id}-help`}>{help}</small>}
      {(control === "card" || control === "cards") && (
        <CardButtons slot={slot} label={name ?? label} />
      )}
      {children}
    </div>
  );
}

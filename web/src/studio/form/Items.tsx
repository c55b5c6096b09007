import { useState } from "preact/hooks";
import type { FormField } from "../../protocol";
import { childOf, type Path } from "../editor/values";
import { type Slot, singular } from "./slot";

interface ItemProps {
  item: Slot;
  name: string;
  count: number;
  /** Is told the item's new index, or null once it is gone. */
  onMoved?: (to: number | null) => void;
}

export function ItemButtons({ item, name, count, onMoved }: ItemProps) {
  const at = item.path.at(-1);
  const button = (label: string, sign: string, to: number | null) => (
    <button
      type="button"
      class="button quiet"
      aria-label={`${label}: ${name}`}
      title={label}
      disabled={to !== null && (to < 0 || to >= count)}
      onClick={() => {
        if (to === null) item.set(null);
        else item.swap(to);
        onMoved?.(to);
      }}
    >
      {sign}
    </button>
  );
  return (
    <span class="studio-item-buttons">
      {typeof at === "number" && count > 1 && button("Move up", "↑", at - 1)}
      {typeof at === "number" && count > 1 && button("Move down", "↓", at + 1)}
      {button("Remove", "✕", null)}
    </span>
  );
}

interface AdderProps {
  slot: Slot;
  label: string;
  onAdded?: (path: Path) => void;
}

function KeyAdder({ slot, label, onAdded }: AdderProps) {
  const [typed, setTyped] = useState("");
  const [key, noun] = [typed.trim(), singular(label).toLowerCase()];
  function add(event: Event) {
    event.preventDefault();
    const path = slot.add(slot.field.parts[0]?.blank, key);
    onAdded?.(path);
    setTyped("");
  }
  return (
    <form class="studio-adders" onSubmit={add}>
      <input
        aria-label={`Key of a new ${noun}`}
        placeholder={`A new ${noun}`}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button" disabled={!key || childOf(slot.held, key) !== undefined}>
        Add
      </button>
    </form>
  );
}

function adderWords(way: FormField, label: string, hasRival: boolean): string {
  const noun = singular(label).toLowerCase();
  if (way.control === "table") return `New ${noun}`;
  if (noun === label.toLowerCase()) return `Add to ${noun}`;
  return hasRival && way.control === "names" ? `Add ${noun} by name` : `Add ${noun}`;
}

/** A button for each way in which an item may be written. */
export function Adders(props: AdderProps) {
  const { slot, label, onAdded } = props;
  if (slot.field.control === "map") return <KeyAdder {...props} />;
  const item = slot.field.parts[0] as FormField;
  const ways = item.control === "either" ? item.parts : [item];
  function add(way: FormField) {
    const path = slot.add(way.blank);
    onAdded?.(path);
  }
  return (
    <div class="studio-adders">
      {ways.map((way, at) => (
        <button key={at} type="button" class="button" onClick={() => add(way)}>
          {adderWords(way, label, ways.length > 1)}
        </button>
      ))}
    </div>
  );
}

import { Control } from "./Control";
import { Adders, ItemButtons } from "./Items";
import { type Slot, singular } from "./slot";
import { TableForm } from "./TableForm";

function Table({ slot, label }: { slot: Slot; label: string }) {
  const optional = !slot.field.required && slot.field.default === null;
  const absent = optional && slot.value === undefined;
  return (
    <>
      {!absent && <TableForm table={slot} />}
      {optional && (
        <button type="button" class="button" onClick={() => slot.set(absent ? slot.held : null)}>
          {absent ? "Add" : "Remove"} {label.toLowerCase()}
        </button>
      )}
    </>
  );
}

function List({ slot, label }: { slot: Slot; label: string }) {
  const { items } = slot;
  const isMap = slot.field.control === "map";
  return (
    <>
      {items.map((item, at) => {
        const key = item.path.at(-1);
        const name = isMap ? String(key) : `${singular(label)} ${at + 1}`;
        return (
          <div key={key} class="studio-item">
            {isMap && <code>{name}</code>}
            <Control slot={item} name={name} />
            <ItemButtons item={item} name={name} count={items.length} />
          </div>
        );
      })}
      <Adders slot={slot} label={label} />
    </>
  );
}

/** A table, a list or a map within a form. */
export function Group({ slot, label }: { slot: Slot; label: string }) {
  const Inside = slot.field.control === "table" ? Table : List;
  return (
    <fieldset class="studio-group">
      <legend>{label}</legend>
      {slot.field.help && <small>{slot.field.help}</small>}
      <Inside slot={slot} label={label} />
    </fieldset>
  );
}

import { useEffect, useRef } from "preact/hooks";
import { Control } from "../form/Control";
import { ItemButtons } from "../form/Items";
import { fits, singular, useSurroundings } from "../form/slot";
import { TableForm } from "../form/TableForm";
import type { Part } from "./parts";

/** `visits` counts the times that a page was asked for, each of which brings the focus to it. */
export function PartForm({ part, visits }: { part: Part; visits: number }) {
  const { show } = useSurroundings();
  const { slot, list, fields, name } = part;
  const page = useRef<HTMLElement>(null);
  useEffect(() => {
    if (visits === 0) return;
    const first = page.current?.querySelector("input");
    (first?.value === "" && list ? first : page.current?.querySelector("h2"))?.focus();
  }, [visits]);

  const noun = list && singular(list.field.label);
  const isWhole =
    slot.field.control === "table" && slot.field.required && fits(slot.field, slot.value);
  const help = list && (slot.field.help || list.field.help);
  return (
    <section ref={page} class="panel studio-part" aria-labelledby="studio-part">
      <header>
        <h2 id="studio-part" tabIndex={-1}>
          {name}
        </h2>
        {list?.field.control === "list" && (
          <button type="button" class="button quiet" onClick={() => show(list.add(slot.value))}>
            Duplicate
          </button>
        )}
        {list && (
          <ItemButtons
            item={slot}
            name={name}
            count={list.items.length}
            onMoved={(to) => show(to === null ? [] : [...list.path, to], to === null)}
          />
        )}
      </header>
      {help && <p class="muted">{help}</p>}
      {fields || isWhole ? (
        <TableForm key={part.path.join()} table={slot} fields={fields} />
      ) : (
        <Control key={part.path.join()} slot={slot} name={noun} />
      )}
    </section>
  );
}

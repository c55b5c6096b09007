import { FaceAside } from "../face/FaceAside";
import { Reading } from "../face/Reading";
import { useReading } from "../face/useReading";
import { Control } from "./Control";
import type { Slot } from "./slot";
import "./form.css";

/** Some fields of a table. If one of them is Magic English, its card is drawn beside them. */
export function TableForm({ table, fields = table.fields }: { table: Slot; fields?: Slot[] }) {
  const rules = fields.find(({ field }) => field.control === "rules");
  const { reading, error } = useReading(table, rules);
  return (
    <div class="studio-table">
      {reading && <FaceAside reading={reading} />}
      <div class="studio-fields">
        {fields.map((slot) => (
          <Control key={slot.field.key} slot={slot}>
            {slot === rules && <Reading reading={reading} error={error} slot={slot} />}
          </Control>
        ))}
      </div>
    </div>
  );
}

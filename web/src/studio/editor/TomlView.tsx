import { useEffect, useRef } from "preact/hooks";
import { FaceAside } from "../face/FaceAside";
import { Reading } from "../face/Reading";
import { useReading } from "../face/useReading";
import type { Slot } from "../form/slot";
import type { Path } from "./values";
import type { Workpiece } from "./workpiece";

function CardAtCursor({ table }: { table: Slot }) {
  const rules = table.fields.find(({ field }) => field.control === "rules");
  const { reading, error } = useReading(table, rules);
  if (!reading || !rules) return null;
  return (
    <>
      <FaceAside reading={reading} />
      <Reading reading={reading} error={error} slot={rules} />
    </>
  );
}

interface Props {
  piece: Workpiece;
  /** The cursor goes here whenever this is another object. */
  wanted: { line: number; withFocus?: boolean };
  table?: Slot;
  onCursor: (path: Path) => void;
}

export function TomlView({ piece, wanted, table, onCursor }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const { text, edits } = piece.change.value;
  const { lines, remarks } = piece.known.value;
  const rows = text.split("\n");
  const marked = new Set(remarks.map(({ line }) => line));

  useEffect(() => {
    if (!wanted.line) return;
    const at = rows.slice(0, wanted.line - 1).reduce((sum, row) => sum + row.length + 1, 0);
    box.current?.setSelectionRange(at, at);
    if (wanted.withFocus) box.current?.focus({ preventScroll: true });
    box.current?.previousElementSibling?.children[wanted.line - 1]?.scrollIntoView({
      block: "nearest",
    });
  }, [wanted]);

  function follow() {
    const line = text.slice(0, box.current?.selectionStart).split("\n").length;
    onCursor(lines.findLast((each) => each.line <= line)?.path ?? []);
  }

  return (
    <div class="studio-toml">
      <div class="studio-source">
        <div aria-hidden="true">
          {rows.map((_, at) => (
            <span key={at} data-marked={marked.has(at + 1)}>
              {at + 1}
            </span>
          ))}
        </div>
        <textarea
          ref={box}
          aria-label="The file as TOML"
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          rows={rows.length + 2}
          readOnly={edits.length > 0}
          value={text}
          onInput={(event) => piece.type(event.currentTarget.value)}
          onKeyUp={follow}
          onClick={follow}
        />
      </div>
      <div class="studio-beside">
        {table?.field.control === "table" && <CardAtCursor key={table.path.join()} table={table} />}
      </div>
    </div>
  );
}

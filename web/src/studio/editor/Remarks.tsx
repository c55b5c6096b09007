import { useState } from "preact/hooks";
import type { ContentRemark } from "../../protocol";

interface Props {
  remarks: readonly ContentRemark[];
  onShow: (remark: ContentRemark) => void;
}

/** What the checker says, at the foot of the screen. Each remark leads to its place. */
export function Remarks({ remarks, onShow }: Props) {
  const [all, setAll] = useState(false);
  return (
    <section class="studio-remarks" aria-label="Checks">
      <ul>
        {remarks.length === 0 && <li class="studio-sound">✓ No faults and no warnings.</li>}
        {remarks.slice(0, all ? undefined : 1).map((remark, at) => (
          <li key={at} data-fault={remark.fault}>
            <button type="button" disabled={!remark.line} onClick={() => onShow(remark)}>
              <b>
                {remark.fault ? "Fault" : "Warning"}
                {remark.line > 0 && `, line ${remark.line}`}:
              </b>{" "}
              {remark.text}
            </button>
          </li>
        ))}
      </ul>
      {remarks.length > 1 && (
        <button type="button" class="button" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Fewer" : `${remarks.length - 1} more`}
        </button>
      )}
    </section>
  );
}

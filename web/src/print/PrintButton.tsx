import { useState } from "preact/hooks";
import { type Printable, PrintDialog } from "./PrintDialog";

interface Props extends Printable {
  class?: string;
  label?: string;
}

export function PrintButton({ class: look = "button", label = "Print", ...printable }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={look} onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && <PrintDialog {...printable} onClose={() => setOpen(false)} />}
    </>
  );
}

import { useState } from "preact/hooks";
import type { PrintOrder, Setting } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { PrintOptions } from "./PrintOptions";
import { usePrintout } from "./usePrintout";
import "./print.css";

/** `text`, or else `id` with a `kind` of content or the `format` whose adventure it is. */
export interface Printable {
  kind?: string;
  format?: string;
  id?: string;
  text?: string;
  players?: number;
  houseRules?: Readonly<Record<string, Setting>>;
  /** Is awaited first, to save a draft. */
  before?: () => Promise<unknown>;
}

const LETTER_LANDS = /-(US|CA|MX|PH|CL|CO)\b/;

export function PrintDialog(props: Printable & { onClose: () => void }) {
  const { kind = "", format = "", id = "", text = "", houseRules = {} } = props;
  const [choices, setChoices] = useState<Partial<PrintOrder>>({});
  const order: PrintOrder = {
    kind,
    format,
    id,
    text,
    players: props.players ?? null,
    house_rules: houseRules,
    paper: LETTER_LANDS.test(navigator.language) ? "letter" : "a4",
    ink_saving: false,
    proxies: false,
    left_out: [],
    ...choices,
  };
  const { printout, error, ready } = usePrintout(order, props.before);
  const href = (ready && printout?.path) || undefined;

  return (
    <Dialog title={`Print ${printout?.title ?? ""}`} class="print-dialog" onClose={props.onClose}>
      {printout ? (
        <PrintOptions
          order={order}
          printout={printout}
          onChange={(change) => setChoices((chosen) => ({ ...chosen, ...change }))}
        />
      ) : (
        !error && <p role="status">Laying out the pages…</p>
      )}
      <Failure text={error} />
      {printout && (
        <div class="button-row">
          <a class="button" href={href} download={`${printout.title}.html`} aria-disabled={!href}>
            Save as a file
          </a>
          <a
            class="button primary"
            href={href}
            target="_blank"
            rel="noopener"
            aria-disabled={!href}
          >
            Open to print
          </a>
        </div>
      )}
    </Dialog>
  );
}

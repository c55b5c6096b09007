import type { PrintOrder, Printout } from "../protocol";
import { Segments } from "../ui/Segments";
import { Stepper } from "../ui/Stepper";
import { toggled } from "../ui/toggled";
import { capitalised } from "../ui/words";

interface Props {
  order: PrintOrder;
  printout: Printout;
  onChange: (change: Partial<PrintOrder>) => void;
}

function Tick({ label, on, onToggle }: { label: string; on: boolean; onToggle: () => void }) {
  return (
    <label class="check-line">
      <input type="checkbox" checked={on} onChange={onToggle} />
      {label}
    </label>
  );
}

function PartySize({ order, printout, onChange }: Props) {
  const sizes = printout.party_sizes;
  const players = order.players ?? printout.players ?? 0;
  /** Some formats skip a size, so a step goes on to the next that there is. */
  const nearest = (wanted: number) =>
    wanted > players ? sizes.find((n) => n >= wanted) : sizes.findLast((n) => n <= wanted);
  return (
    <div class="print-line">
      <span>
        Players {printout.master && <small class="muted">besides the {printout.master}</small>}
      </span>
      <Stepper
        label="Players"
        value={players}
        low={Math.min(...sizes)}
        high={Math.max(...sizes)}
        onChange={(wanted) => onChange({ players: nearest(wanted) })}
      />
    </div>
  );
}

/** The dialog may lie within a form, which Enter would send. */
function keepFromForm(event: KeyboardEvent) {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  event.target.dispatchEvent(new Event("change"));
}

export function PrintOptions(props: Props) {
  const { order, printout, onChange } = props;
  const rules = Object.entries(order.house_rules).map(
    ([key, value]) => `${key.replaceAll("_", " ")}: ${value}`,
  );
  return (
    <fieldset class="print-options" aria-label="Options" onKeyDown={keepFromForm}>
      {printout.party_sizes.length > 1 && <PartySize {...props} />}
      {rules.length > 0 && <p class="muted">With this page's house rules ({rules.join("; ")}).</p>}
      <div class="print-line">
        <span>Paper</span>
        <Segments
          label="Paper"
          options={{ a4: "A4", letter: "Letter" }}
          value={order.paper}
          onChange={(paper) => onChange({ paper })}
        />
      </div>
      <div class="print-line">
        <span>Style</span>
        <Segments
          label="Style"
          options={{ full: "Full colour", saving: "Ink-saving" }}
          value={order.ink_saving ? "saving" : "full"}
          onChange={(style) => onChange({ ink_saving: style === "saving" })}
        />
      </div>
      <fieldset>
        <legend>What to print</legend>
        {printout.parts.map(({ part, description }) => (
          <Tick
            key={part}
            label={capitalised(description)}
            on={!order.left_out.includes(part)}
            onToggle={() => onChange({ left_out: toggled(order.left_out, part) })}
          />
        ))}
        {printout.has_real_cards && (
          <Tick
            label="Stand-ins for real cards, but for basic lands"
            on={order.proxies}
            onToggle={() => onChange({ proxies: !order.proxies })}
          />
        )}
      </fieldset>
    </fieldset>
  );
}

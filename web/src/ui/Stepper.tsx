import { useDraftNumber } from "./useDraftNumber";

interface Props {
  label: string;
  value: number;
  low: number;
  high: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, low, high, onChange }: Props) {
  const set = (wanted: number) => onChange(Math.max(low, Math.min(high, Math.round(wanted))));
  const typed = useDraftNumber(value, set);
  return (
    <div class="stepper">
      <button
        type="button"
        class="button"
        aria-label={`Less: ${label}`}
        disabled={value <= low}
        onClick={() => set(value - 1)}
      >
        −
      </button>
      <input type="number" aria-label={label} min={low} max={high} {...typed} />
      <button
        type="button"
        class="button"
        aria-label={`More: ${label}`}
        disabled={value >= high}
        onClick={() => set(value + 1)}
      >
        +
      </button>
    </div>
  );
}

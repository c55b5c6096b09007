import type { Season } from "../season";

interface Props {
  label: string;
  all: string;
  options: readonly (readonly [number, string])[];
  /** Null is all of them. */
  value: number | null;
  onChange: (value: number | null) => void;
}

export function Filter({ label, all, options, value, onChange }: Props) {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
    >
      <option value="">{all}</option>
      {options.map(([key, words]) => (
        <option key={key} value={key}>
          {words}
        </option>
      ))}
    </select>
  );
}

type Choice = Pick<Props, "value" | "onChange"> & { season: Season };

export function RoundFilter({ season, ...choice }: Choice) {
  const rounds = Array.from(
    { length: season.round },
    (_, at) => [at + 1, `Round ${at + 1}`] as const,
  );
  return <Filter label="Round" all="All rounds" options={rounds} {...choice} />;
}

export function PlayerFilter({ season, ...choice }: Choice) {
  const players = season.players.map(({ id, name }) => [id, name] as const);
  return <Filter label="Player" all="Everyone" options={players} {...choice} />;
}

import type { LeagueForecast, LeagueLength } from "../../protocol";
import { Stepper } from "../../ui/Stepper";
import { count } from "../../ui/words";
import type { Rules } from "./NewLeaguePage";

export const EVENING = 3;
const MOST_ROUNDS = 99;

const told = (length?: LeagueLength) =>
  length ? `${length.games_each} games each, about ${length.games} in all` : "…";

interface Props {
  forecast?: LeagueForecast;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function LengthField({ forecast, rules, onChange }: Props) {
  const { max_rounds: limit, ...others } = rules;
  const rounds = Number(limit ?? 0);
  const choice = (title: string, note: string, checked: boolean, chosen: Rules) => (
    <label>
      <input type="radio" name="length" checked={checked} onChange={() => onChange(chosen)} />
      <strong>{title}</strong>
      <span>{note}</span>
    </label>
  );
  return (
    <section class="panel seat-picker" aria-label="Length">
      <div class="lengths" role="radiogroup" aria-label="Length">
        {choice(
          rounds && rounds !== EVENING ? count(rounds, "round") : "An evening: 3 rounds",
          told(rounds ? forecast?.length : forecast?.evening),
          rounds > 0,
          { ...others, max_rounds: EVENING },
        )}
        {choice(
          "The full quest",
          `Some ${forecast?.whole.rounds ?? "…"} rounds: ${told(forecast?.whole)}`,
          rounds === 0,
          others,
        )}
      </div>
      {rounds > 0 && (
        <div class="choice-line">
          Rounds before the Showdown
          <Stepper
            label="Rounds"
            value={rounds}
            low={1}
            high={MOST_ROUNDS}
            onChange={(max_rounds) => onChange({ ...others, max_rounds })}
          />
        </div>
      )}
    </section>
  );
}

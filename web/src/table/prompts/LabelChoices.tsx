import { Symbols } from "../../cards/Symbols";
import type { PickPrompt, PriorityPrompt } from "../../protocol";
import { pick, playsOf, respond } from "../state/clicks";
import { picks } from "../state/draft";

function Choice({ label, chosen, run }: { label: string; chosen?: boolean; run: () => void }) {
  return (
    <button
      type="button"
      class="button choice"
      aria-pressed={chosen}
      data-mark={chosen ? "chosen" : "option"}
      onClick={run}
    >
      <span>
        <Symbols text={label} />
      </span>
    </button>
  );
}

export function LabelChoices({ asked }: { asked: PickPrompt }) {
  return (
    <div class="choices">
      {asked.labels.map((label, place) => (
        <Choice
          key={place}
          label={label}
          chosen={asked.most > 1 ? picks.value.includes(place) : undefined}
          run={() => pick(place, asked.most)}
        />
      ))}
    </div>
  );
}

export function PlayChoices({ asked, card }: { asked: PriorityPrompt; card: number }) {
  return (
    <div class="choices">
      {playsOf(asked, card).map(({ label, place }) => (
        <Choice key={place} label={label} run={() => respond([place])} />
      ))}
    </div>
  );
}

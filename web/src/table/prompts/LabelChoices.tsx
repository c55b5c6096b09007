import { useState } from "preact/hooks";
import { Symbols } from "../../cards/Symbols";
import type { PickPrompt, PriorityPrompt } from "../../protocol";
import { pick, playsOf, respond } from "../state/clicks";
import { picks } from "../state/draft";

interface Props {
  label: string;
  detail?: string;
  chosen?: boolean;
  run: () => void;
}

function Choice({ label, detail, chosen, run }: Props) {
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
        {detail && (
          <small>
            <Symbols text={detail} />
          </small>
        )}
      </span>
    </button>
  );
}

/** More labels than this, as of creature types, get a field to find one by. */
const MANY = 12;

export function LabelChoices({ asked }: { asked: PickPrompt }) {
  const [sought, setSought] = useState("");
  const many = asked.labels.length > MANY;
  const found = [...asked.labels.entries()].filter(([, label]) =>
    label.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <div class="choices" data-many={many}>
      {many && (
        <input
          type="search"
          aria-label="Find a choice"
          placeholder="Find…"
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
      )}
      {found.map(([place, label]) => (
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
      {playsOf(asked, card).map(({ label, detail, place }) => (
        <Choice key={place} label={label} detail={detail} run={() => respond([place])} />
      ))}
    </div>
  );
}

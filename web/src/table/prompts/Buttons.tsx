import { Symbols } from "../../cards/Symbols";
import { commands } from "../state/commands";
import { replay } from "../state/game";
import { ReplayControls } from "./ReplayControls";
import "./prompts.css";

export function Buttons({ onSummary }: { onSummary: () => void }) {
  const { main, others } = replay.value
    ? { main: { label: "See the summary", run: onSummary }, others: [] }
    : commands.value;
  return (
    <div class="buttons">
      {replay.value && <ReplayControls replay={replay.value} />}
      <div class="other-buttons">
        {others.map(({ label, run, key }) => (
          <button
            key={label}
            type="button"
            class="button"
            aria-keyshortcuts={key === "Esc" ? "Escape" : key}
            onClick={run}
          >
            <span>
              <Symbols text={label} />
            </span>
            {key && <span class="key" data-key={key} />}
          </button>
        ))}
      </div>
      <button
        type="button"
        class="button primary large main-button"
        aria-disabled={!main.run}
        aria-keyshortcuts="Space"
        onClick={main.run}
      >
        <span>
          <Symbols text={main.label} />
        </span>
        {main.run && !replay.value && <span class="key" data-key="Space" />}
      </button>
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { prefer, preferences } from "../../app/preferences";
import { Segments } from "../../ui/Segments";
import { toggled } from "../../ui/toggled";
import { company, me } from "../state/company";
import { post } from "../state/connection";
import { STEPS } from "./steps";

const TURNS = [
  ["ownStops", "My turn"],
  ["otherStops", "Their turn"],
] as const;

function Stops() {
  return (
    <table class="stops">
      <thead>
        <tr>
          <th scope="col">Always stop at</th>
          {TURNS.map(([key, whose]) => (
            <th key={key} scope="col">
              {whose}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(STEPS).map(([step, name]) => (
          <tr key={step}>
            <th scope="row">{name}</th>
            {TURNS.map(([key, whose]) => (
              <td key={key}>
                <input
                  type="checkbox"
                  aria-label={`${name}, ${whose.toLowerCase()}`}
                  checked={preferences.value[key].includes(step)}
                  onChange={() => prefer({ [key]: toggled(preferences.value[key], step) })}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface SwitchProps {
  name: string;
  help: string;
  on: boolean;
  set: (on: boolean) => void;
}

function Switch({ name, help, on, set }: SwitchProps) {
  return (
    <label class="setting">
      <span>
        {name} <small>{help}</small>
      </span>
      <input type="checkbox" checked={on} onChange={() => set(!on)} />
    </label>
  );
}

export function Settings({ children }: { children: ComponentChildren }) {
  const { pace, fullControl, pictures, hintsRead } = preferences.value;
  return (
    <div class="settings">
      <div class="setting">
        <span>Pace</span>
        <Segments
          label="Pace"
          options={{ normal: "Normal", fast: "Fast", instant: "Instant" }}
          value={pace}
          onChange={(chosen) => prefer({ pace: chosen })}
        />
      </div>
      <Switch
        name="Full control"
        help="Never pass priority for me"
        on={fullControl}
        set={(on) => prefer({ fullControl: on })}
      />
      <Switch
        name="Card pictures"
        help="Fetch real cards' pictures from Scryfall, for close-ups"
        on={pictures}
        set={(on) => prefer({ pictures: on })}
      />
      {me.value?.host && (
        <Switch
          name="Ask me about bots' cards"
          help="Pause where one has text that is not automated"
          on={company.value?.asks_host ?? true}
          set={(wanted) => post({ kind: "ask_host", wanted })}
        />
      )}
      {children}
      <details>
        <summary>Stops</summary>
        <Stops />
      </details>
      <details>
        <summary>Keyboard</summary>
        <dl class="keys">
          <dt>Space</dt>
          <dd>The main button</dd>
          <dt>← →</dt>
          <dd>Move among the glowing cards</dd>
          <dt>Enter</dt>
          <dd>Play or choose that card</dd>
          <dt>Esc</dt>
          <dd>Cancel a play, or skip ahead</dd>
          <dt>A</dt>
          <dd>Attack with everything</dd>
          <dt>E</dt>
          <dd>End the turn</dd>
          <dt>H</dt>
          <dd>Ask for a hint, and again to follow it</dd>
          <dt>Z</dt>
          <dd>Undo</dd>
          <dt>P</dt>
          <dd>Point at a card</dd>
        </dl>
      </details>
      {hintsRead.length > 0 && (
        <button type="button" class="link" onClick={() => prefer({ hintsRead: [] })}>
          Explain the rules again as they come up
        </button>
      )}
    </div>
  );
}

import { prefer, preferences } from "../../app/preferences";
import { Segments } from "../../ui/Segments";
import { toggled } from "../../ui/toggled";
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

export function Settings() {
  const { pace, fullControl, hintsRead } = preferences.value;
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
      <label class="setting">
        <span>
          Full control <small>Never pass priority for me</small>
        </span>
        <input
          type="checkbox"
          checked={fullControl}
          onChange={() => prefer({ fullControl: !fullControl })}
        />
      </label>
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

import { Symbols } from "../../cards/Symbols";
import type { Advice, FaceReading, ReadStretch } from "../../protocol";
import { Failure } from "../../ui/Failure";
import type { Slot } from "../form/slot";
import "./face.css";

function Line({ stretches }: { stretches: readonly ReadStretch[] }) {
  const read = stretches.every(({ reading }) => reading === "read");
  return (
    <li data-read={read}>
      <span role="img" aria-label={read ? "Understood:" : "Not understood:"}>
        {read ? "✓" : "?"}
      </span>
      <span>
        {stretches.map(({ text, reading }, at) => (
          <span key={at} data-reading={reading}>
            <Symbols text={text} />
          </span>
        ))}
      </span>
    </li>
  );
}

function Wordings({ advice, onTake }: { advice: Advice; onTake(text: string): void }) {
  if (advice.wordings.length === 0) {
    return <p class="muted">No wording near “{advice.unread}” works. It will be played by hand.</p>;
  }
  return (
    <fieldset class="studio-wordings">
      <legend>In place of “{advice.unread}”, these work:</legend>
      {advice.wordings.map(({ phrase, text }) => (
        <button key={phrase} type="button" class="button" onClick={() => onTake(text)}>
          <span>
            <Symbols text={phrase} />
          </span>
        </button>
      ))}
    </fieldset>
  );
}

interface Props {
  reading?: FaceReading;
  error?: string;
  slot: Slot;
}

/** Which words of a text were understood, and what could be said in place of the rest. */
export function Reading({ reading, error, slot }: Props) {
  function take(text: string) {
    document.activeElement?.closest(".studio-field")?.querySelector("textarea")?.focus();
    slot.set(String(slot.value).endsWith("\n") ? `${text}\n` : text);
  }
  return (
    <div class="studio-reading">
      <Failure text={error} />
      <ul aria-label="How it is read">
        {reading?.lines.map((stretches, at) => (
          <Line key={at} stretches={stretches} />
        ))}
        {reading?.doubts.map((text) => (
          <Line
            key={text}
            stretches={[{ text: text.replace(/: $/, ": none"), reading: "unread" }]}
          />
        ))}
      </ul>
      <div aria-live="polite">
        {reading?.advice?.map((advice) => (
          <Wordings key={advice.unread} advice={advice} onTake={take} />
        ))}
      </div>
    </div>
  );
}

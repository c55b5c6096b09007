import { Symbols } from "../../cards/Symbols";
import { link } from "../state/connection";
import { aiming } from "../state/draft";
import { log, notice, prompt, summary } from "../state/game";

function question(): string {
  const asked = prompt.value;
  if (link.value === "lost") return "The connection was lost. Reconnecting…";
  if (summary.value) return summary.value.text;
  if (!asked) {
    const parts = log.value.at(-1)?.parts ?? [];
    return parts.map((part) => (typeof part === "string" ? part : part.name)).join("");
  }
  if (aiming.value.length === 0) return asked.text;
  return `Choose a glowing enemy to ${asked.kind} that one instead.`;
}

/** What is being asked or, while nothing is, the last thing that happened. */
export function PromptLine() {
  const urgent = link.value === "lost" || (prompt.value && prompt.value.kind !== "priority");
  return (
    <div class="prompt-line">
      <p role="status" data-urgent={Boolean(urgent)}>
        <Symbols text={question()} />
      </p>
      {notice.value && (
        <p key={notice.value} class="notice" role="alert">
          <Symbols text={notice.value} />
        </p>
      )}
    </div>
  );
}

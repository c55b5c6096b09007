import bulb from "icon:light-bulb";
import { Symbols } from "../../cards/Symbols";
import { lookOf } from "../../formats";
import { Icon } from "../../ui/Icon";
import { company, names, people, pointing } from "../state/company";
import { link } from "../state/connection";
import { aiming } from "../state/draft";
import {
  advice,
  log,
  notice,
  noticeTone,
  prompt,
  replay,
  summary,
  table,
  view,
} from "../state/game";
import { playing } from "../state/playback";
import { Quotation } from "./Quotation";
import { formFor } from "./Sheet";

function question(): string {
  const asked = prompt.value;
  if (link.value === "lost") return "The connection was lost. Reconnecting…";
  if (summary.value) return summary.value.text;
  if (pointing.value) return "Choose a card or a player to point at.";
  const remark = view.value && lookOf(table.value?.format ?? "").remark?.(view.value.board);
  if (remark) return remark;
  const awaited = people.value.filter(({ you, waited_for }) => waited_for && !you);
  const idle = asked ? asked.kind === "priority" && asked.ready : !playing.value && !replay.value;
  if (idle && awaited.length > 0) return `Waiting for ${names(awaited)}…`;
  if (idle && company.value?.paused) return "No person is playing, so the table has paused.";
  if (!asked) {
    const parts = log.value.at(-1)?.parts ?? [];
    return parts.map((part) => (typeof part === "string" ? part : part.name)).join("");
  }
  if (aiming.value.length === 0) return asked.text;
  return `Choose a glowing enemy to ${asked.kind} that one instead.`;
}

/** What is being asked or, while nothing is, the last thing that happened. */
export function PromptLine() {
  const asked = prompt.value;
  const shown = asked && (advice.value ?? asked.suggestion);
  const urgent = link.value === "lost" || (asked && asked.kind !== "priority");
  return (
    <div class="prompt-line">
      <p role="status" data-urgent={Boolean(urgent)}>
        <Symbols text={question()} />
        {asked && !formFor(asked) && <Quotation asked={asked} />}
        {shown && (
          <small>
            <b>
              {advice.value && <Icon of={bulb} />}
              {advice.value ? "Hint" : "Autopilot"}:{" "}
              <Symbols text={`${shown.label.replace(/\.$/, "")}.`} />
            </b>{" "}
            <Symbols text={shown.reason} />
          </small>
        )}
      </p>
      {notice.value && (
        <p key={notice.value} class="notice" data-tone={noticeTone.value} role="alert">
          <Symbols text={notice.value} />
        </p>
      )}
    </div>
  );
}

import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Mention } from "../../cards/Mention";
import { Symbols } from "../../cards/Symbols";
import type { Prompt, ReminderPrompt } from "../../protocol";
import { post, send } from "../state/connection";
import { byHand, subjects, unapplied, usable } from "../state/draft";
import { log, prompt, view } from "../state/game";
import { Entry } from "../story/Log";
import { type ManualTool, TOOL_GROUPS } from "./catalogue";
import { groupsFor, Subjects } from "./Subjects";
import { ToolField, type Use } from "./ToolField";
import "./tools.css";

const RECENT_LINES = 4;

interface Held {
  readonly tool: ManualTool;
  readonly use: Use;
  /** The use that was last made, so that the main button does not make it again. */
  readonly applied?: string;
}

/** Kept apart from the form, which gives way while something is shown on the table. */
const held = signal<Held | null>(null);

effect(() => {
  if (prompt.value && !byHand.value) held.value = null;
});

function pickUp(tool: ManualTool, { seat }: Prompt) {
  const other = tool.id === "control" ? seat : 0;
  const use: Use = {
    tool: tool.id,
    amount: 0,
    other,
    word: "",
    until: "end_of_turn",
    ...tool.start,
  };
  held.value = { tool, use };
  subjects.value = tool.on === "player" ? [seat] : [];
}

function ToolForm({ tool, use, applied, asked }: Held & { asked: Prompt }) {
  const change = (fields: Partial<Use>) => {
    held.value = { tool, use: { ...use, ...fields } };
  };
  const present = groupsFor(tool.on).flatMap(([, ids]) => ids);
  const chosen = subjects.value.filter((id) => present.includes(id));
  useLayoutEffect(() => {
    usable.value = present;
    return () => {
      usable.value = [];
    };
  }, [present.join()]);
  const wanted = JSON.stringify([use, subjects.value]);
  const apply = () => {
    held.value = { tool, use, applied: wanted };
    send({ kind: "use_tool", prompt: asked.id, ...use, subjects: chosen });
  };
  useLayoutEffect(() => {
    unapplied.value = chosen.length > 0 && wanted !== applied ? apply : null;
    return () => {
      unapplied.value = null;
    };
  }, [wanted, applied, asked.id]);
  return (
    <form
      class="tool-form"
      aria-label={tool.name}
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
    >
      <h3>{tool.name}</h3>
      <div class="tool-fields">
        {tool.fields.map((field, at) => (
          <ToolField key={at} field={field} use={use} change={change} />
        ))}
      </div>
      <Subjects on={tool.on} />
      <div class="button-row">
        <button type="button" class="button" onClick={() => (held.value = null)}>
          All tools
        </button>
        <button type="submit" class="button primary" disabled={chosen.length === 0}>
          Apply
        </button>
      </div>
    </form>
  );
}

function Reminder({ asked }: { asked: ReminderPrompt }) {
  const card = asked.source === null ? undefined : view.value?.cards[asked.source];
  return (
    <blockquote class="reminder">
      <Symbols text={asked.unread} />
      <footer>
        {card && <Mention card={card} />}
        {asked.for_bot && (
          <button
            type="button"
            class="link"
            onClick={() => post({ kind: "ask_host", wanted: false })}
          >
            Stop asking me about bots' cards
          </button>
        )}
      </footer>
    </blockquote>
  );
}

/** The manual tools. They cover the table, so what they did is told beneath them. */
export function Tools({ asked, format }: { asked: Prompt; format: string }) {
  const lastUse = log.value.findLastIndex(({ parts }) => String(parts[0]).startsWith("By hand"));
  const recent = lastUse >= 0 && log.value.length - lastUse <= RECENT_LINES;
  return (
    <div class="tools">
      {asked.kind === "reminder" && <Reminder asked={asked} />}
      {held.value ? (
        <ToolForm {...held.value} asked={asked} />
      ) : (
        Object.entries(TOOL_GROUPS).map(([title, tools]) => (
          <fieldset key={title} class="chips">
            <legend>{title}</legend>
            {tools.map((each) => (
              <button key={each.id} type="button" class="chip" onClick={() => pickUp(each, asked)}>
                {each.name}
              </button>
            ))}
          </fieldset>
        ))
      )}
      <div class="tools-done">
        {recent &&
          log.value
            .slice(lastUse)
            .map((entry, at) => <Entry key={at} entry={entry} format={format} />)}
      </div>
    </div>
  );
}

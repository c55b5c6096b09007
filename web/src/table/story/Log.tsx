import { useLayoutEffect, useRef } from "preact/hooks";
import { Mention } from "../../cards/Mention";
import { Symbols } from "../../cards/Symbols";
import type { LogEntry } from "../../protocol";
import { openRules } from "../../rules/RulesDialog";
import { log } from "../state/game";
import "./story.css";

/** Within this many pixels of the end, the log follows new lines; further up, it is being read. */
const NEAR_END = 60;

/** Punctuation after a card's name stays on its line. */
const STOP = /^[,.:]/;

export function Entry({ entry, format }: { entry: LogEntry; format: string }) {
  return (
    <p data-heading={entry.heading}>
      {entry.parts.map((part, at) =>
        typeof part === "string" ? (
          <Symbols
            key={at}
            text={typeof entry.parts[at - 1] === "object" ? part.replace(STOP, "") : part}
          />
        ) : (
          <span key={at} class="unbroken">
            <Mention card={part} />
            {STOP.exec(String(entry.parts[at + 1]))?.[0]}
          </span>
        ),
      )}{" "}
      {entry.rule && (
        <button
          type="button"
          class="rule-link"
          aria-label={`Rule ${entry.rule}`}
          onClick={() => openRules(format, entry.rule)}
        >
          {entry.rule}
        </button>
      )}
      {entry.reason && <em>{entry.reason}</em>}
    </p>
  );
}

/** Preact skips a node that it has already drawn, so a long log costs no more than its new lines. */
const drawn = new WeakMap<LogEntry, preact.VNode>();

export function Log({ format }: { format: string }) {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const follow = () => following.current && element.scrollTo(0, element.scrollHeight);
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    return () => observer.disconnect();
  }, [log.value]);
  return (
    <div
      ref={box}
      class="log"
      role="log"
      aria-label="What has happened"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        const nearEnd = scrollHeight - scrollTop - clientHeight < NEAR_END;
        following.current = nearEnd || (following.current && scrollTop >= lastTop.current);
        lastTop.current = scrollTop;
      }}
    >
      {log.value.map((entry, at) => {
        if (!drawn.has(entry)) drawn.set(entry, <Entry key={at} entry={entry} format={format} />);
        return drawn.get(entry);
      })}
    </div>
  );
}

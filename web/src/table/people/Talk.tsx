import hand from "icon:pointing";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { chat, me, pointing, unreadChat } from "../state/company";
import { post } from "../state/connection";
import { People } from "./People";
import "./people.css";

const LONGEST_LINE = 500;

function Lines() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [chat.value]);
  useEffect(() => {
    if (box.current?.offsetParent) unreadChat.value = 0;
  }, [chat.value]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <div ref={box} class="chat" role="log" aria-label="Chat" tabIndex={0}>
      {chat.value.map(({ kind, name, text }, at) => (
        <p key={at} data-kind={kind}>
          {name && <bdi>{name}: </bdi>}
          {text}
        </p>
      ))}
    </div>
  );
}

/** Who is here, what they have said, and the way to say something or point. */
export function Talk({ onPoint }: { onPoint?: () => void }) {
  const [text, setText] = useState("");
  const say = (narration: boolean) => {
    if (text.trim() && post({ kind: "say", text, narration })) setText("");
  };
  return (
    <section class="talk" aria-label="At the table">
      <People />
      <Lines />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          say(false);
        }}
      >
        <input
          aria-label="Message"
          placeholder="Say something"
          enterKeyHint="send"
          maxLength={LONGEST_LINE}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Send
        </button>
        <button
          type="button"
          class="button"
          title="Point at a card (P)"
          aria-label="Point at a card"
          aria-pressed={pointing.value}
          onClick={() => {
            pointing.value = !pointing.value;
            onPoint?.();
          }}
        >
          <Icon of={hand} />
        </button>
        {me.value?.master && (
          <button type="button" class="button narrate" onClick={() => say(true)}>
            Narrate across the table
          </button>
        )}
      </form>
    </section>
  );
}

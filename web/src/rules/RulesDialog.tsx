import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../app/api";
import { useRequest } from "../app/useRequest";
import { Symbols } from "../cards/Symbols";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import "./rules.css";

const wanted = signal<{ format: string; rule: string } | null>(null);

export function openRules(format: string, rule = "") {
  wanted.value = { format, rule };
}

function close() {
  wanted.value = null;
}

addEventListener("hashchange", close);

function Prose({ text }: { text: string }) {
  const pieces = text.split(/(\*\*.+?\*\*|`.+?`)/).map((piece, at) => {
    if (at % 2 === 0) return <Symbols key={at} text={piece} />;
    if (piece.startsWith("`")) return <code key={at}>{piece.slice(1, -1)}</code>;
    return <strong key={at}>{piece.slice(2, -2)}</strong>;
  });
  return <p>{pieces}</p>;
}

function Rules({ format, rule }: { format: string; rule: string }) {
  const { value: book, error, reload } = useRequest(() => api.rules(format));
  const sought = useRef<HTMLLIElement>(null);
  useEffect(() => {
    sought.current?.scrollIntoView({ block: "center" });
  }, [book]);
  return (
    <Dialog title={book?.title ?? "Rules"} class="wide rulebook" onClose={close}>
      <Failure text={error} retry={reload} />
      {book && book.brief.length > 0 && (
        <>
          <ol class="in-brief" aria-label="In brief">
            {book.brief.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ol>
          <h3>In full</h3>
        </>
      )}
      {book?.introduction && <Prose text={book.introduction} />}
      {book?.sections.map((section) => (
        <section key={section.title}>
          <h3>{section.title}</h3>
          <ul>
            {section.rules.map(({ id, text }) => (
              <li key={id} ref={id === rule ? sought : undefined} aria-current={id === rule}>
                <b>{id}</b>
                <Prose text={text} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}

export function RulesDialog() {
  return (
    wanted.value && (
      <div data-format={wanted.value.format}>
        <Rules {...wanted.value} />
      </div>
    )
  );
}

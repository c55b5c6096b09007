import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../app/api";
import type { Decklist } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { FileButton } from "../../ui/FileButton";
import { count } from "../../ui/words";
import { decksApi } from "../api";
import { linesOf, NO_CARDS, sizeOf, total } from "../state/lists";
import { useReview } from "../state/useReview";
import { Mending, type Slip, unmended } from "./Mending";
import { useDrop } from "./useDrop";
import "./files.css";

const PAUSE_MS = 250;

/** What a player brought, and the deck that was read from it, as mended so far. */
export interface Brought {
  readonly source: File | string;
  readonly deck: Decklist | null;
}

export const NOTHING_BROUGHT: Brought = { source: "", deck: null };

interface Props {
  value: Brought;
  onChange: (value: Brought) => void;
  /** Keeps the form around it from being sent until the list is whole. */
  required?: boolean;
}

function summary(deck: Decklist): string {
  const side = total(deck.sideboard);
  const leaders = deck.commander.map(({ name }) => name).join(" and ");
  return [
    count(sizeOf(deck), "card"),
    leaders && `led by ${leaders}`,
    side && `${side} in the sideboard`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** A list that is pasted, dropped or chosen, read as it changes, with its unknown names to mend. */
export function ListInput({ value: { source, deck }, onChange, required = false }: Props) {
  const [read, setRead] = useState<{ notes?: readonly string[]; error?: string }>({});
  const { review, error, retry } = useReview(deck ?? NO_CARDS, { namesOnly: true });
  const box = useRef<HTMLTextAreaElement>(null);
  const tell = useRef(onChange);
  tell.current = onChange;
  const file = source instanceof File ? source : null;

  useEffect(() => {
    if (deck || !(file || String(source).trim())) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      try {
        const { deck, notes } = await decksApi.read(source);
        if (!wanted) return;
        setRead({ notes });
        tell.current({ source, deck });
      } catch (failure) {
        if (wanted) setRead({ error: messageOf(failure) });
      }
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, deck]);

  const unknown = deck && review ? unmended(deck, review).length : 0;
  const missing = !deck && (file || !source) && "Paste a list, or choose a file.";
  const objection = read.error || missing || (unknown && "Mend the unknown names first.") || "";
  useEffect(() => box.current?.setCustomValidity(required ? objection : ""));

  function take(next: File | string) {
    setRead({});
    onChange({ source: next, deck: null });
  }

  /** A name is mended in the text too, so that typing on does not bring the slip back. */
  function mend(mended: Decklist, _: string, slip?: Slip) {
    const wrong = linesOf(deck ?? NO_CARDS).filter(({ name }) => name === slip?.wrong);
    const text = String(source)
      .split("\n")
      .map((words, at) =>
        slip && wrong.some(({ line }) => line === at + 1)
          ? words.replace(slip.wrong, () => slip.right)
          : words,
      );
    onChange({ source: file ?? text.join("\n"), deck: mended });
  }

  return (
    <div class="list-input" {...useDrop(take)}>
      <textarea
        ref={box}
        aria-label="Deck list"
        placeholder={file ? file.name : "Paste a list, or drop a file here:\n4 Shock\n20 Mountain"}
        rows={file ? 1 : 6}
        spellcheck={false}
        value={file ? "" : String(source)}
        onInput={(event) => take(event.currentTarget.value)}
      />
      <p class="list-file">
        <FileButton onFile={take}>Choose a file</FileButton>
        <span role="status">
          {deck ? (
            <strong>{summary(deck)}</strong>
          ) : (
            "From Arena, MTGO, Moxfield, Cockatrice, Forge, a CSV file and more."
          )}
        </span>
      </p>
      <Failure text={read.error} />
      <Failure text={deck ? error : ""} retry={retry} />
      {read.notes?.map((note) => (
        <p key={note} class="list-note">
          {note}
        </p>
      ))}
      {deck && review && <Mending deck={deck} review={review} onChange={mend} />}
    </div>
  );
}

import { useState } from "preact/hooks";
import { SyncOffer } from "../../library/SyncOffer";
import type { Decklist, Review, UnknownName } from "../../protocol";
import { count } from "../../ui/words";
import { linesOf, renamed, total, without } from "../state/lists";
import "./files.css";

const SHOWN = 20;

export interface Slip {
  readonly wrong: string;
  readonly right: string;
}

interface Props {
  deck: Decklist;
  review: Review;
  onChange: (deck: Decklist, words: string, slip?: Slip) => void;
}

/** The unknown names that are still in the deck, whatever has been mended since the review. */
export function unmended(deck: Decklist, review: Review): UnknownName[] {
  const names = new Set(linesOf(deck).map(({ name }) => name));
  return review.unknown.filter(({ name }) => names.has(name));
}

function Unknown({ deck, name, near, onChange }: UnknownName & Omit<Props, "review">) {
  const [typed, setTyped] = useState<string | null>(null);
  const lines = linesOf(deck).filter((line) => line.name === name);
  const numbers = lines.flatMap(({ line }) => line || []);
  const mend = (right: string) => {
    if (right)
      onChange(renamed(deck, name, right), `${name} is now ${right}.`, { wrong: name, right });
    setTyped(null);
  };
  const choice = (label: string, act: () => void, look: string, spoken: string) => (
    <button key={label} type="button" class={`button ${look}`} aria-label={spoken} onClick={act}>
      {label}
    </button>
  );
  return (
    <li>
      <p>
        {numbers.length > 0 && <span>Line {numbers.join(", ")}: </span>}
        {total(lines)} <strong>{name}</strong>
      </p>
      {typed === null ? (
        <div>
          {near.map((right) => choice(right, () => mend(right), "near", `Use ${right}`))}
          {choice("Retype", () => setTyped(name), "quiet", `Retype ${name}`)}
          {choice(
            "Leave out",
            () => onChange(without(deck, name), `${name} is left out.`),
            "quiet",
            `Leave out ${name}`,
          )}
        </div>
      ) : (
        <div>
          <input
            ref={(field) => field?.focus()}
            aria-label={`The right name for ${name}`}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              mend(typed.trim());
            }}
          />
          {choice("Done", () => mend(typed.trim()), "", "Done")}
        </div>
      )}
    </li>
  );
}

/** Lists each name that no card has, until the player mends it or leaves it out. */
export function Mending({ deck, review, onChange }: Props) {
  const unknown = unmended(deck, review);
  if (!unknown.length) return null;
  const leaveOut = () =>
    onChange(
      unknown.reduce((rest, { name }) => without(rest, name), deck),
      `${count(unknown.length, "unknown name")} left out.`,
    );
  return (
    <section class="mending" aria-label="Unknown cards">
      <h3 aria-live="polite">{count(unknown.length, "unknown name")}</h3>
      {!review.has_real_cards && <SyncOffer />}
      <ul>
        {unknown.slice(0, SHOWN).map((slip) => (
          <Unknown key={slip.name} {...slip} deck={deck} onChange={onChange} />
        ))}
      </ul>
      {unknown.length > SHOWN && (
        <details>
          <summary>And {unknown.length - SHOWN} more</summary>
          {unknown
            .slice(SHOWN)
            .map(({ name }) => name)
            .join("; ")}
        </details>
      )}
      {unknown.length > 1 && (
        <button type="button" class="link" onClick={leaveOut}>
          Leave them all out
        </button>
      )}
    </section>
  );
}

import { CardFace } from "../../cards/CardFace";
import { Symbols } from "../../cards/Symbols";
import type { StackEntry } from "../../protocol";
import { nameOf, players, prompt, view } from "../state/game";
import { Piece } from "./Piece";
import "./stack.css";

function Entry({ entry }: { entry: StackEntry }) {
  const card = view.value?.cards[entry.id];
  if (!card) return null;
  const aim = entry.targets.length > 0 ? ` → ${entry.targets.map(nameOf).join(", ")}` : "";
  return (
    <li>
      <Piece card={card}>
        <CardFace card={card} />
        <span class="stack-words">
          <strong>
            {card.name}
            {entry.is_ability && "'s ability"}
          </strong>
          <span class="stack-text">
            <Symbols text={card.text} />
          </span>
          <small>
            {entry.is_ability && <span class="stack-kind">An ability. </span>}
            {nameOf(entry.controller)}
            {aim}
          </small>
          {card.notes.map((note) => (
            <small key={note}>
              <Symbols text={note} />
            </small>
          ))}
        </span>
      </Piece>
    </li>
  );
}

/** The card that asks a question, if it lies nowhere in sight: a room's spell, say. */
function asking(entries: readonly StackEntry[]): StackEntry[] {
  const asked = prompt.value;
  const shown = [
    ...entries.map(({ id }) => id),
    ...players.value.flatMap(({ hand, battlefield }) => [...hand, ...battlefield]),
  ];
  if (!asked || asked.source === null || shown.includes(asked.source)) return [];
  const name = nameOf(asked.source);
  if (entries.some(({ id }) => nameOf(id) === name)) return [];
  return [
    { id: asked.source, controller: asked.seat, is_ability: false, source: null, targets: [] },
  ];
}

/** What resolves next comes first. */
export function Stack({ entries: waiting }: { entries: readonly StackEntry[] }) {
  const entries = [...waiting, ...asking(waiting)];
  if (entries.length === 0) return null;
  return (
    <section class="stack" aria-label="The stack">
      <h2>On the stack{entries.length > 1 && `: ${entries.length}`}</h2>
      <ol>
        {entries.toReversed().map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ol>
    </section>
  );
}

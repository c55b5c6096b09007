import type { CardView } from "../protocol";
import { Art } from "./Art";
import { frameOf, hasType } from "./looks";
import { Stats } from "./Stats";
import { Symbols } from "./Symbols";
import "./face.css";

/** The room that the line about another face takes. */
const OTHER_FACE_LETTERS = 45;

function Line({ text, unread }: { text: string; unread: readonly string[] }) {
  const stretch = unread.find((words) => words && text.includes(words));
  if (!stretch) return <Symbols text={text} />;
  const at = text.indexOf(stretch);
  return (
    <>
      <Line text={text.slice(0, at)} unread={unread} />
      <mark>
        <Symbols text={stretch} />
      </mark>
      <Line text={text.slice(at + stretch.length)} unread={unread} />
    </>
  );
}

function RulesText({ card }: { card: CardView }) {
  if (hasType(card, "Basic") && card.colors.length === 1) {
    return (
      <span class="face-text emblem">
        <Symbols text={`{${card.colors}}`} />
      </span>
    );
  }
  const unread = card.unread.flatMap((stretch) => stretch.split("\n"));
  return (
    <span
      class="face-text"
      style={{ "--letters": card.text.length + OTHER_FACE_LETTERS * card.other_faces.length }}
    >
      {card.text.split("\n").map((line, at) => (
        <span key={at}>
          <Line text={line} unread={unread} />
        </span>
      ))}
      {card.other_faces.map((face) => (
        <b key={face.name} class="other-face">
          Also: {face.name} <Symbols text={face.mana_cost} />
        </b>
      ))}
    </span>
  );
}

/** A whole card, as wide as whatever holds it. The button around it speaks for it. */
export function CardFace({ card }: { card: CardView }) {
  const pips = card.mana_cost.split("{").length - 1;
  return (
    <span class="face" aria-hidden="true" data-frame={frameOf(card)}>
      <span class="face-frame">
        <span class="face-title" style={{ "--letters": card.name.length + 2.2 * pips }}>
          <span class="face-name">{card.name}</span>
          <span class="face-cost">
            <Symbols text={card.mana_cost} />
          </span>
        </span>
        <Art card={card} />
        <span class="face-type" style={{ "--letters": card.type_line.length }}>
          {card.type_line}
        </span>
        <RulesText card={card} />
        <Stats card={card} />
      </span>
    </span>
  );
}

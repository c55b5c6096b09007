import type { ComponentChildren } from "preact";
import { inspectable } from "../../cards/inspection";
import { spokenName, spokenText } from "../../cards/looks";
import type { CardView } from "../../protocol";
import { Pointed } from "../people/Pointed";
import { click, type Mark, markOf } from "../state/clicks";
import { attacks, blocks } from "../state/draft";
import { events, nameOf } from "../state/game";
import { Floats } from "../story/Floats";

export const SPOKEN_MARKS: Readonly<Record<Mark, string>> = {
  playable: "ready",
  target: "can be chosen",
  chosen: "chosen",
};

/** In place of the usual glow and click. `words` are spoken after the card's name. */
export interface Part {
  readonly mark: Mark | undefined;
  readonly words: string;
  readonly tabIndex?: number;
  use(): void;
}

interface Props {
  card: CardView;
  /** The ids of all the copies that it stands for. A click acts on `card`. */
  pile?: readonly number[];
  class?: string;
  /** Where a format's ground gives the card a part of its own. */
  part?: Part;
  children: ComponentChildren;
}

/** A card in the game: it glows when it can be used, and arrows and damage find it. */
export function Piece({ card, pile = [card.id], class: extra = "", part, children }: Props) {
  const mark = part ? part.mark : markOf(card.id);
  const attacked = attacks.value.find(([own]) => own === card.id)?.[1];
  const blocked = blocks.value.find(([own]) => own === card.id)?.[1];
  const dead = events.value.flatMap((event) => (event.kind === "death" ? event.target : []));
  const label = [
    spokenName(card),
    part?.words,
    pile.length > 1 && `${pile.length} of them`,
    attacked !== undefined && `attacking ${nameOf(attacked)}`,
    blocked !== undefined && `blocking ${nameOf(blocked)}`,
    mark && SPOKEN_MARKS[mark],
  ];
  return (
    <button
      type="button"
      class={`piece ${extra}`}
      aria-description={spokenText(card)}
      data-ids={pile.join(" ")}
      data-mark={mark}
      data-tapped={card.tapped}
      data-fighting={attacked !== undefined || blocked !== undefined}
      data-dying={pile.every((id) => dead.includes(id))}
      data-pile={pile.length > 1}
      {...inspectable(card)}
      tabIndex={part?.tabIndex}
      onClick={part?.use ?? (() => click(card.id))}
    >
      <span class="spoken">{label.filter(Boolean).join(", ")}</span>
      {children}
      {pile.length > 1 && (
        <span class="copies" aria-hidden="true">
          ×{pile.length}
        </span>
      )}
      <Floats ids={pile} />
      <Pointed ids={pile} />
    </button>
  );
}

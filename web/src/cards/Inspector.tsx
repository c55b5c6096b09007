import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardView } from "../protocol";
import { Icon } from "../ui/Icon";
import { count } from "../ui/words";
import { inspected } from "./inspection";
import { badgeOf } from "./keywords";
import { photographOf } from "./photographs";
import { Symbols } from "./Symbols";
import { WholeCard } from "./WholeCard";
import "./inspector.css";

const MARGIN = 12;

function remarks(card: CardView): string[] {
  const changed =
    card.printed_power !== null &&
    card.printed_toughness !== null &&
    (card.power !== card.printed_power || card.toughness !== card.printed_toughness);
  const unread = photographOf(card)
    ? card.unread.map((text) => `Not automated, so do this by hand: ${text}`)
    : [card.unread.length > 0 && "The underlined text is not automated: do it by hand."];
  return [
    changed &&
      `Now ${card.power}/${card.toughness}; printed as ${card.printed_power}/${card.printed_toughness}.`,
    ...Object.entries(card.counters).map(([kind, n]) => `${count(n, `${kind} counter`)}.`),
    card.power === null && card.starred !== "" && `${card.starred} while it is a creature.`,
    card.damage > 0 && `Has taken ${card.damage} damage this turn.`,
    card.summoning_sick && "Summoning sick: it cannot attack or pay {T} yet.",
    ...unread,
    ...card.notes,
  ].filter((remark) => remark !== false);
}

/** Beside the card where there is room, and otherwise in the half of the screen that it is not in. */
function place(panel: HTMLElement, beside: DOMRect) {
  const { offsetWidth: width, offsetHeight: height } = panel;
  const right = beside.right + MARGIN;
  const left = beside.left - MARGIN - width;
  const lowest = innerHeight - height - MARGIN;
  const level = Math.min(lowest, beside.top + (beside.height - height) / 2);
  const clear = beside.top > innerHeight / 2 ? beside.top - height - MARGIN : lowest;
  const inHand = beside.bottom > innerHeight - MARGIN * 3;
  let [x, y] = [(innerWidth - width) / 2, clear];
  if (inHand) x = Math.max(MARGIN, Math.min(beside.left - 60, innerWidth - width - MARGIN));
  else if (right + width < innerWidth) [x, y] = [right, level];
  else if (left > 0) [x, y] = [left, level];
  panel.style.translate = `${Math.round(x)}px ${Math.round(Math.max(MARGIN, y))}px`;
}

/** The card's box, widened to that of a map that it lies on, if there is room beside the map. */
function clearOf(card: Element, panel: HTMLElement): DOMRect {
  const box = card.getBoundingClientRect();
  const map = card.closest("[data-keep-clear]")?.getBoundingClientRect();
  const fits = map && map.right + MARGIN + panel.offsetWidth < innerWidth;
  return fits ? new DOMRect(map.x, box.y, map.width, box.height) : box;
}

/** A popover, so that it is drawn above an open dialog too. */
export function Inspector() {
  const panel = useRef<HTMLDivElement>(null);
  const shown = inspected.value;
  useLayoutEffect(() => {
    const element = panel.current;
    if (!shown || !element) return;
    element.showPopover();
    place(element, clearOf(shown.beside, element));
  }, [shown]);
  if (!shown) return null;
  const { card } = shown;
  return (
    <div ref={panel} class="inspector" popover="manual" role="tooltip" aria-label={card.name}>
      <WholeCard card={card} />
      <ul class="inspector-notes">
        {card.keywords.map((keyword) => {
          const badge = badgeOf(keyword);
          return (
            <li key={keyword.name}>
              <strong>
                {badge && <Icon of={badge} />} <Symbols text={keyword.name} />
              </strong>
              <Symbols text={keyword.explanation} />
            </li>
          );
        })}
        {card.other_faces.map((face) => (
          <li key={face.name}>
            <strong>
              {face.name} <Symbols text={face.mana_cost} />
            </strong>
            <em>
              {face.type_line} {face.power !== null && `${face.power}/${face.toughness}`}
            </em>
            <Symbols text={face.text} />
          </li>
        ))}
        {remarks(card).map((remark) => (
          <li key={remark}>
            <Symbols text={remark} />
          </li>
        ))}
      </ul>
    </div>
  );
}

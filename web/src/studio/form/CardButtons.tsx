import { useState } from "preact/hooks";
import { childOf } from "../editor/values";
import { CardFinder } from "./CardFinder";
import { putText, textOf } from "./Input";
import { type Slot, useSurroundings } from "./slot";

const LINE = /^\s*(?:(\d+)x?\s+)?(.*?)\s*$/;
const NEW_CARD = { name: "New card", type: "Legendary Creature", power: 3, toughness: 3 };

function entriesOf(list: string) {
  return list.split("\n").map((line) => {
    const [, copies = "1", name = ""] = LINE.exec(line) ?? [];
    return { line, name, copies: Number(copies) };
  });
}

function withAnother(list: string, name: string): string {
  const entries = entriesOf(list);
  const last = entries.findLast((entry) => entry.name === name);
  if (!last) return `${list}${/(^|\n)$/.test(list) ? "" : "\n"}1 ${name}\n`;
  return entries.map((e) => (e === last ? `${e.copies + 1} ${name}` : e.line)).join("\n");
}

/** Fills a field that names one card, or a list of them. */
export function CardButtons({ slot, label }: { slot: Slot; label: string }) {
  const [finding, setFinding] = useState(false);
  const { cards, show } = useSurroundings();
  const own = cards?.items.map(({ value }) => textOf(childOf(value, "name"))) ?? [];
  const [isList, text] = [slot.field.control === "cards", textOf(slot.value)];
  const copiesOf = (name: string) =>
    entriesOf(text).reduce((sum, entry) => sum + (entry.name === name ? entry.copies : 0), 0);

  function pick(name: string) {
    const list = withAnother(text, name);
    putText(slot, !isList ? name : Array.isArray(slot.value) ? list.trimEnd() : list);
    setFinding(isList);
  }

  function write(into: Slot) {
    const name = text || NEW_CARD.name;
    slot.set(name);
    show(into.items[own.indexOf(name)]?.path ?? into.add({ ...NEW_CARD, name }));
  }

  return (
    <div class="studio-adders">
      <button type="button" class="button" onClick={() => setFinding(true)}>
        {isList ? "Find cards" : "Find a card"}
        <span class="spoken"> for {label}</span>
      </button>
      {!isList && cards && (
        <button type="button" class="button" onClick={() => write(cards)}>
          {own.includes(text) ? "Edit its card" : "Write its card"}
          <span class="spoken">: {label}</span>
        </button>
      )}
      {finding && (
        <CardFinder
          title={label}
          own={own}
          copiesOf={isList ? copiesOf : undefined}
          onPick={pick}
          onClose={() => setFinding(false)}
        />
      )}
    </div>
  );
}

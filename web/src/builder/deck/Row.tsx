import crown from "icon:crown";
import type { ComponentChildren } from "preact";
import { inspect, inspectable } from "../../cards/inspection";
import { frameOf, spokenText } from "../../cards/looks";
import { Symbols } from "../../cards/Symbols";
import { Icon } from "../../ui/Icon";
import type { Bench } from "../state/bench";
import { onKeys, stopsIn } from "../state/keys";
import type { Held, Part } from "../state/lists";
import { AssistedMark } from "./AssistedMark";

interface Props {
  bench: Bench;
  card: Held;
  part: Part;
  first: boolean;
}

/** If the focused row is about to go, its neighbour takes the focus. */
function keepingFocus(change: () => void) {
  return () => {
    const row = document.activeElement as HTMLElement;
    const list = row.closest(".deck-rows");
    const at = stopsIn(list).indexOf(row);
    change();
    setTimeout(() => {
      if (row.isConnected || at < 0) return;
      const stops = stopsIn(list);
      (stops[at] ?? stops.at(-1))?.focus();
    });
  };
}

export function Row({ bench, card, part, first }: Props) {
  const { name, count } = card;
  const other = part === "main" ? "sideboard" : "main";
  const add = () => bench.add(card, part);
  const remove = keepingFocus(() => bench.remove(name, part));
  const swap = keepingFocus(() => bench.move(name, part, other));
  const mayLead = bench.hasCommander && card.can_command && part !== "commander";
  const lead = keepingFocus(() => bench.move(name, part, "commander"));
  const faults = bench.review?.problems.filter((problem) => problem.cards.includes(name)) ?? [];
  const fault = faults.map(({ text }) => text).join(" ");
  const step = (label: string, act: () => void, sign: ComponentChildren) => (
    <button type="button" class="step" tabIndex={-1} aria-label={label} title={label} onClick={act}>
      {sign}
    </button>
  );
  return (
    <li class="deck-row" data-frame={frameOf(card.card)} data-faulty={!!fault}>
      <button
        type="button"
        class="deck-row-card"
        data-stop
        tabIndex={first ? 0 : -1}
        aria-description={`${spokenText(card.card)}. ${fault}`}
        {...inspectable(card.card)}
        onClick={(event) => inspect(card.card, event.currentTarget)}
        onKeyDown={onKeys({
          "+": add,
          "=": add,
          "-": remove,
          backspace: remove,
          delete: keepingFocus(() => bench.remove(name, part, count)),
          s: swap,
          c: mayLead && lead,
        })}
      >
        <b>{count}</b> <span class="deck-row-name">{card.card.name}</span>
        {bench.collection?.fresh?.includes(name) && <span class="fresh">New</span>}
        {fault && (
          <span class="fault-mark" role="img" aria-label="Not allowed" title={fault}>
            !
          </span>
        )}
        <AssistedMark card={card.card} />
        <span class="deck-row-cost">
          <Symbols text={card.card.mana_cost} />
        </span>
      </button>
      {mayLead && step(`Make ${name} the commander`, lead, <Icon of={crown} />)}
      {step(`One fewer ${name}`, remove, "−")}
      {step(`One more ${name}`, add, "+")}
      {step(
        `Move one ${name} to the ${other === "main" ? "deck" : other}`,
        swap,
        part === "sideboard" ? "↑" : "↓",
      )}
    </li>
  );
}

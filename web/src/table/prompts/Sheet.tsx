import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Symbols } from "../../cards/Symbols";
import { lookOf } from "../../formats";
import type { Prompt } from "../../protocol";
import { Stepper } from "../../ui/Stepper";
import { byHand, inPlace, offered, picks, toolsOpen } from "../state/draft";
import { cardsOf, nameOf, prompt, table, view } from "../state/game";
import { Tools } from "../tools/Tools";
import { CardChoices, OpeningHand, Spread } from "./CardChoices";
import { DivideForm } from "./DivideForm";
import { LabelChoices, PlayChoices } from "./LabelChoices";
import { OrderForm } from "./OrderForm";
import { Quotation } from "./Quotation";

/** What a prompt needs beyond the cards on the table and the buttons, if anything. */
export function formFor(asked: Prompt): ComponentChildren {
  if (byHand.value) {
    return <Tools asked={asked} format={table.value?.format ?? ""} />;
  }
  const { answers } = lookOf(table.value?.format ?? "");
  if (view.value && answers?.(view.value.board, asked)) return null;
  switch (asked.kind) {
    case "priority":
      return offered.value !== null && <PlayChoices asked={asked} card={offered.value} />;
    case "mulligan":
      return <OpeningHand seat={asked.seat} />;
    case "choose":
      return !inPlace(asked.options) && <CardChoices asked={asked} />;
    case "confirm":
      return asked.seen.length > 0 && <Spread cards={cardsOf(asked.seen)} />;
    case "pick":
      return <LabelChoices key={asked.id} asked={asked} />;
    case "order":
      return <OrderForm asked={asked} />;
    case "divide":
      return <DivideForm asked={asked} />;
    case "number":
      return (
        <Stepper
          label={asked.text}
          value={picks.value[0] ?? asked.low}
          low={asked.low}
          high={asked.high}
          onChange={(value) => {
            picks.value = [value];
          }}
        />
      );
    default:
      return null;
  }
}

function titleOf(asked: Prompt): string {
  if (toolsOpen.value) return "Manual tools";
  return offered.value === null ? asked.text : nameOf(offered.value);
}

/** It lies over the battlefield, and can be folded away for a look at what it covers. */
export function Sheet() {
  const asked = prompt.value;
  const [folded, setFolded] = useState(false);
  useEffect(() => setFolded(false), [asked?.id, offered.value, toolsOpen.value]);
  const form = asked && formFor(asked);
  if (!asked || !form) return null;
  return (
    <section class="sheet" aria-label="Your choice" data-folded={folded}>
      <div class="sheet-panel">
        <h2 hidden={folded}>
          <Symbols text={titleOf(asked)} />
        </h2>
        {!folded && <Quotation asked={asked} />}
        <div class="sheet-form" hidden={folded}>
          {form}
        </div>
        <button type="button" class="link" onClick={() => setFolded(!folded)}>
          {folded ? "Back to the choice" : "Look at the table"}
        </button>
      </div>
    </section>
  );
}

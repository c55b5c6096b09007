import { useState } from "preact/hooks";
import { Spread } from "../deck/Spread";
import type { Bench } from "../state/bench";
import { held, isLand } from "../state/lists";
import { Colours } from "./Colours";
import { Curve } from "./Curve";
import { Lands } from "./Lands";
import { SampleHand } from "./SampleHand";
import { Verdict } from "./Verdict";
import "./insight.css";

export function Insight({ bench }: { bench: Bench }) {
  const { deck, facts } = bench;
  const [shown, show] = useState<"hand" | "spread" | null>(null);
  const close = () => show(null);
  const main = held(deck.main, facts);
  const spells = [...held(deck.commander, facts), ...main].filter((card) => !isLand(card));
  const lands = main.filter(isLand);
  return (
    <section class="insight panel" aria-label="About the deck">
      <Verdict bench={bench} />
      <Curve spells={spells} />
      <Colours spells={spells} lands={lands} />
      <Lands bench={bench} lands={lands} />
      <div class="insight-buttons">
        <button type="button" class="button" disabled={!main.length} onClick={() => show("hand")}>
          Sample hand
        </button>
        <button type="button" class="button" disabled={!main.length} onClick={() => show("spread")}>
          Lay it out
        </button>
      </div>
      {shown === "hand" && <SampleHand cards={main} onClose={close} />}
      {shown === "spread" && <Spread deck={deck} facts={facts} onClose={close} />}
    </section>
  );
}

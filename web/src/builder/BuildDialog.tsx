import { useState } from "preact/hooks";
import { useAction } from "../app/useAction";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { Stepper } from "../ui/Stepper";
import { decksApi } from "./api";
import { COLOURS, ColourToggles } from "./search/Filters";
import type { Bench } from "./state/bench";
import { sizeOf } from "./state/lists";

const USUAL_SIZE = 40;
const LARGEST = 250;

export function BuildDialog({ bench, onClose }: { bench: Bench; onClose: () => void }) {
  const { deck, collection, goal } = bench;
  const [colours, setColours] = useState<string[]>([]);
  const [size, setSize] = useState(goal || USUAL_SIZE);
  const [query, setQuery] = useState("");
  const [keep, setKeep] = useState(deck.main.length > 0 && sizeOf(deck) < size);
  const { busy, error, run } = useAction();

  async function build() {
    const cards = collection?.cards ?? null;
    const colors = colours.join("");
    const built = await decksApi.build({ deck, size, collection: cards, query, colors, keep });
    bench.change(built, `Built a deck of ${sizeOf(built)} cards. Undo brings back the old one.`);
    onClose();
  }

  return (
    <Dialog title="Build it for me" class="build-dialog" onClose={onClose}>
      <p>
        Manaquest picks spells with a sound curve from{" "}
        {collection ? "your collection" : "the automated cards"}, and adds the lands.
      </p>
      <div class="field">
        <span>
          Colours <small>{colours.length ? "" : "(the best)"}</small>
        </span>
        <ColourToggles names={COLOURS} chosen={colours} onChange={setColours} />
      </div>
      <div class="field">
        Cards
        <Stepper label="Cards" value={size} low={goal || 10} high={LARGEST} onChange={setSize} />
      </div>
      {!collection && (
        <label class="field">
          Theme
          <input
            placeholder="Any, or a search: t:goblin"
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        </label>
      )}
      {deck.main.length > 0 && (
        <label class="field">
          Keep the cards that I have chosen
          <input type="checkbox" checked={keep} onChange={() => setKeep(!keep)} />
        </label>
      )}
      <Failure text={error} />
      <button type="button" class="button primary" disabled={busy} onClick={() => run(build)}>
        {busy ? "Building…" : "Build"}
      </button>
    </Dialog>
  );
}

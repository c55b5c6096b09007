import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { toggled } from "../ui/toggled";
import { capitalised } from "../ui/words";
import { tellOf } from "./telling";

const KEYWORDS = [
  ...["flying", "reach", "haste", "vigilance", "trample", "first strike"],
  ...["deathtouch", "lifelink", "defender", "flash"],
];
const POWERS = [0, 1, 2, 3, 4, 5, 6];
const TOUGHNESSES = [1, 2, 3, 4, 5, 6];

/** A creature that is only a size, and perhaps some keywords. */
export function CreatureDialog({ onClose }: { onClose: () => void }) {
  const [keywords, setKeywords] = useState<readonly string[]>([]);

  function take(size: string) {
    onClose();
    tellOf(`${size} ${keywords.join(", ")}`);
  }

  return (
    <Dialog title="Any creature" class="sizes" onClose={onClose}>
      <div class="size-keywords">
        {KEYWORDS.map((word) => (
          <button
            key={word}
            type="button"
            class="button"
            aria-pressed={keywords.includes(word)}
            onClick={() => setKeywords(toggled(keywords, word))}
          >
            {capitalised(word)}
          </button>
        ))}
      </div>
      <div class="size-grid" style={{ "--columns": TOUGHNESSES.length }}>
        {POWERS.flatMap((power) => TOUGHNESSES.map((toughness) => `${power}/${toughness}`)).map(
          (size) => (
            <button key={size} type="button" class="button" onClick={() => take(size)}>
              {size}
            </button>
          ),
        )}
      </div>
      <p class="muted">Type any other in place of a name: “8/8 trample, menace”.</p>
    </Dialog>
  );
}

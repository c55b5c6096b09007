import { useEffect, useId } from "preact/hooks";
import { SyncOffer } from "../library/SyncOffer";
import { library, lookAtLibrary } from "../library/syncing";

const BUILT_IN_IDEAS = ["Goblins", "Black", "Green", "Red and white", "o:flying"];
const IDEAS = ["Zombies", "Dragons", "Elves", "Vampires", "Blue and black", "t:artifact"];

export function ThemeSource({ theme, onChange }: { theme: string; onChange(theme: string): void }) {
  const hint = useId();
  useEffect(lookAtLibrary, []);
  const real = library.value?.has_real_cards;
  return (
    <>
      <input
        class="generator-theme"
        aria-label="Theme"
        aria-describedby={hint}
        required
        maxLength={500}
        autocapitalize="off"
        spellcheck={false}
        value={theme}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p class="generator-hint" id={hint}>
        A creature type, colours, or a card search. For instance:
      </p>
      <div class="generator-ideas">
        {(real ? IDEAS : BUILT_IN_IDEAS).map((idea) => (
          <button key={idea} type="button" class="button" onClick={() => onChange(idea)}>
            {idea}
          </button>
        ))}
      </div>
      {real === false && <SyncOffer />}
    </>
  );
}

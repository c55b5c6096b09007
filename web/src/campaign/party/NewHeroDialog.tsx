import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { NewCharacter } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Segments } from "../../ui/Segments";
import type { Saga } from "../saga";
import { HeroForm, useHero } from "./HeroForm";

const PLAYERS = { you: "You", friend: "A friend", bot: "A bot" };

export function NewHeroDialog({ saga, onClose }: { saga: Saga; onClose: () => void }) {
  const hero = useHero(saga.story, saga.characters);
  const [playedBy, setPlayedBy] = useState<NewCharacter["played_by"]>(
    saga.host && saga.mine.length ? "bot" : "you",
  );
  const { run, busy, error } = useAction();
  function make(event: Event) {
    event.preventDefault();
    const wanted = { name: hero.name, class_id: hero.chosen.id, played_by: playedBy };
    run(() => saga.deeds.makeCharacter(wanted).then(onClose));
  }
  return (
    <Dialog title="A new character" class="wide" onClose={onClose}>
      <form class="stacked" onSubmit={make}>
        <HeroForm story={saga.story} hero={hero} />
        {saga.host && (
          <div class="choice-line">
            Played by
            <Segments label="Played by" options={PLAYERS} value={playedBy} onChange={setPlayedBy} />
          </div>
        )}
        <Failure text={error} />
        <button type="submit" class="button primary large" disabled={busy}>
          Join the party
        </button>
      </form>
    </Dialog>
  );
}

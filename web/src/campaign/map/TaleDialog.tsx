import { keep } from "../../builder/state/kept";
import type { StageInfo } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { ShownCard } from "../cards";
import type { Open } from "../dialogs";
import { type Saga, unopened } from "../saga";
import { Landscape } from "./Landscape";

export const prologueRead = (saga: Saga) => `prologue.${saga.id}`;

/** What is read after a stage is `won`, or else the prologue. */
export function TaleDialog({ saga, won, open }: { saga: Saga; won?: StageInfo; open: Open }) {
  const { story } = saga;
  const looter = won && saga.mine.find((hero) => unopened(hero).length);
  const finds = saga.mine.flatMap((hero) =>
    hero.rewards
      .filter(({ kind, stage }) => kind === "equipment" && stage === won?.id)
      .map(({ cards }) => ({ hero, cards })),
  );
  const leave = (next: Parameters<Open>[0]) => {
    if (!won) keep(prologueRead(saga), true);
    open(next);
  };
  return (
    <Dialog
      title={won ? `${won.title} is cleared` : story.title}
      class="tale-dialog"
      onClose={() => leave(null)}
    >
      <div class="tale-picture">
        <Landscape place={(won ?? story.stages[0])?.place ?? ""} />
      </div>
      <p class="tale">{won ? won.victory : story.prologue}</p>
      {finds.map(({ hero, cards }) => (
        <div key={hero.id} class="tale-finds">
          <p>{hero.name} keeps what was picked up. It is in the deck now.</p>
          <div class="spread">
            {cards.map((name, at) => (
              <ShownCard key={at} story={story} name={name} />
            ))}
          </div>
        </div>
      ))}
      <button
        type="button"
        class="button primary large"
        onClick={() => leave(looter ? { kind: "loot", hero: looter.id } : null)}
      >
        {looter ? "Claim your loot" : "To the map"}
      </button>
    </Dialog>
  );
}

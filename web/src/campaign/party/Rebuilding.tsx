import { go } from "../../app/route";
import { useRequest } from "../../app/useRequest";
import { Builder } from "../../builder/Builder";
import type { CharacterInfo, Decklist } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { campaignLinks } from "../api";
import type { Saga } from "../saga";

/** The builder, on a character's collection. */
export function Rebuilding({ saga, hero }: { saga: Saga; hero: CharacterInfo }) {
  const { value: bench, error, reload } = useRequest(() => saga.deeds.workbench(hero.id));
  const map = campaignLinks.map(saga.id);
  const back = (
    <a class="button quiet" href={map}>
      ‹ Map
    </a>
  );
  async function save(deck: Decklist) {
    await saga.deeds.rebuild(hero.id, deck);
    go(map);
  }
  return (
    <main class="deck-page">
      <h1 class="spoken">The deck of {hero.name}</h1>
      {error && back}
      <Failure text={error} retry={reload} />
      {bench && (
        <Builder
          deck={bench.deck}
          draftKey={`campaign.${saga.id}.${hero.id}`}
          collection={{ cards: bench.collection, fresh: bench.fresh }}
          least={bench.least}
          fixed
          saveLabel="Save deck"
          onSave={save}
          back={back}
        >
          {saga.playing && <span class="muted">An encounter is under way</span>}
        </Builder>
      )}
    </main>
  );
}

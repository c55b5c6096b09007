import type { CharacterInfo } from "../../protocol";
import { PoolBuilder } from "../../series/PoolBuilder";
import { campaignLinks } from "../api";
import type { Saga } from "../saga";

export function Rebuilding({ saga, hero }: { saga: Saga; hero: CharacterInfo }) {
  return (
    <PoolBuilder
      owner={hero.name}
      draftKey={`campaign.${saga.id}.${hero.id}`}
      back={{ label: "Map", href: campaignLinks.map(saga.id) }}
      load={() => saga.deeds.workbench(hero.id)}
      save={(deck) => saga.deeds.rebuild(hero.id, deck)}
    >
      {saga.playing && <span class="muted">An encounter is under way</span>}
    </PoolBuilder>
  );
}

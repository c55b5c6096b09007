import chest from "icon:locked-chest";
import { useAction } from "../../app/useAction";
import type { CharacterInfo } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import { campaignLinks } from "../api";
import type { Open } from "../dialogs";
import { type Saga, sizeOf, unopened } from "../saga";
import { Portrait } from "./Portrait";

export const HAS_LOOT = "Has loot to open";

/** What a character's player has yet to do before the next encounter, if anything. */
export function choreOf(hero: CharacterInfo, leastDeck: number): string {
  const short = leastDeck - sizeOf(hero.deck);
  if (hero.by_bot || hero.retired) return "";
  if (short > 0) return `Needs ${count(short, "more card")}`;
  if (unopened(hero).length) return HAS_LOOT;
  return hero.fresh.length ? `Has ${count(hero.fresh.length, "new card")}` : "";
}

function Hero({ saga, hero, open }: { saga: Saga; hero: CharacterInfo; open: Open }) {
  const { run, error } = useAction();
  const waiting = unopened(hero).length;
  const least = Math.min(...saga.ahead.map((stage) => stage.least_deck));
  const chore = saga.ahead.length ? choreOf(hero, least) : "";
  const own = saga.isMine(hero) && !hero.retired;
  const claim = () => saga.deeds.changeCharacter(hero.id, { owner: saga.you });
  return (
    <li class="panel hero" data-retired={hero.retired}>
      <button
        type="button"
        class="hero-card"
        onClick={() => open({ kind: "sheet", hero: hero.id })}
      >
        <Portrait story={saga.story} of={saga.classOf(hero)} />
        <span>
          <strong>{hero.name}</strong>
          <span>
            {saga.classOf(hero).title} · {count(sizeOf(hero.deck), "card")}
          </span>
          <span>{hero.retired ? "Retired" : saga.playerOf(hero)}</span>
          {chore && <em>{chore}</em>}
        </span>
      </button>
      <div class="hero-actions">
        {own && waiting > 0 && (
          <button
            type="button"
            class="button primary"
            onClick={() => open({ kind: "loot", hero: hero.id })}
          >
            <Icon of={chest} /> Loot ({waiting})
          </button>
        )}
        {own && (
          <a
            class={`button ${chore && !waiting ? "primary" : ""}`}
            href={campaignLinks.deck(saga.id, hero.id)}
          >
            Deck<span class="spoken"> of {hero.name}</span>
          </a>
        )}
        {!hero.owner && !hero.by_bot && !hero.retired && !saga.host && (
          <button type="button" class="button" onClick={() => run(claim)}>
            Play<span class="spoken"> {hero.name}</span>
          </button>
        )}
      </div>
      <Failure text={error} />
    </li>
  );
}

export function Party({ saga, open }: { saga: Saga; open: Open }) {
  const rank = (hero: CharacterInfo) => (hero.retired ? 2 : saga.isMine(hero) ? 0 : 1);
  const lacks = !saga.mine.length && saga.you !== saga.master;
  return (
    <section class="party" aria-labelledby="party-title">
      <h2 id="party-title">The party</h2>
      <ul>
        {saga.characters
          .toSorted((a, b) => rank(a) - rank(b))
          .map((hero) => (
            <Hero key={hero.id} saga={saga} hero={hero} open={open} />
          ))}
      </ul>
      <button
        type="button"
        class={`button ${lacks ? "primary" : ""}`}
        onClick={() => open({ kind: "new-hero" })}
      >
        {lacks ? "Make your character" : "Add a character"}
      </button>
    </section>
  );
}

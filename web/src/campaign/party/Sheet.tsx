import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { CharacterChange, CharacterInfo } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Segments } from "../../ui/Segments";
import { count } from "../../ui/words";
import { campaignLinks } from "../api";
import { Chronicle } from "../Chronicle";
import { CardList, ShownCard } from "../cards";
import type { Open } from "../dialogs";
import { type Saga, sizeOf, unopened } from "../saga";
import { Portrait } from "./Portrait";

const PAGES = { collection: "Collection", deck: "Deck", story: "Story" };
const BOT = "a bot";

interface Props {
  saga: Saga;
  hero: CharacterInfo;
}

function Collection({ saga, hero }: Props) {
  const isNew = (name: string) => Number(hero.fresh.includes(name));
  return (
    <ul class="collection">
      {hero.collection
        .toReversed()
        .toSorted((a, b) => isNew(b.name) - isNew(a.name))
        .map(({ name, count }) => (
          <li key={name}>
            <ShownCard story={saga.story} name={name} />
            <span>
              × {count} {hero.fresh.includes(name) && <span class="fresh">New</span>}
            </span>
          </li>
        ))}
    </ul>
  );
}

function Changes({ saga, hero }: Props) {
  const { run, error } = useAction();
  const change = (wanted: Partial<CharacterChange>) =>
    run(() => saga.deeds.changeCharacter(hero.id, wanted));
  const [name, setName] = useState(hero.name);
  const players = saga.fellows.filter(({ id }) => saga.host || id === saga.you);
  return (
    <details>
      <summary>Change or retire {hero.name}</summary>
      <div class="stacked">
        <label class="choice-line">
          Name
          <input
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            onChange={(event) => change({ name: event.currentTarget.value })}
          />
        </label>
        <label class="choice-line">
          Played by
          <select
            value={hero.by_bot ? BOT : hero.owner}
            onChange={({ currentTarget: { value } }) =>
              change(
                value === BOT
                  ? { by_bot: true }
                  : { by_bot: false, owner: saga.host ? value : null },
              )
            }
          >
            {players.map(({ id, name }) => (
              <option key={id} value={id}>
                {id === saga.you ? "You" : name}
              </option>
            ))}
            {saga.host && <option value="">A friend who has yet to join</option>}
            <option value={BOT}>A bot, which opens the loot and builds the deck</option>
          </select>
        </label>
        <div class="choice-line">
          <span class="muted">A retired character keeps everything, and can come back.</span>
          <button type="button" class="button" onClick={() => change({ retired: !hero.retired })}>
            {hero.retired ? "Bring back" : "Retire"}
          </button>
        </div>
        <Failure text={error} />
      </div>
    </details>
  );
}

export function Sheet({ saga, hero, open }: Props & { open: Open }) {
  const [page, setPage] = useState<keyof typeof PAGES>("collection");
  const wins = saga.attempts.filter((a) => a.result === "won" && a.party.includes(hero.id)).length;
  const own = saga.mayChange(hero);
  return (
    <Dialog title={hero.name} class="wide hero-sheet" onClose={() => open(null)}>
      <div class="sheet-head">
        <Portrait story={saga.story} of={saga.classOf(hero)} />
        <div>
          <h3>{saga.classOf(hero).title}</h3>
          <p>{hero.retired ? "Retired" : saga.playerOf(hero)}</p>
          <p class="muted">
            {count(wins, "win")} · {count(sizeOf(hero.collection), "card")} owned
          </p>
        </div>
        <div class="button-row">
          {saga.leads && (
            <button
              type="button"
              class="button"
              onClick={() => open({ kind: "gift", hero: hero.id })}
            >
              Give a card
            </button>
          )}
          {own && unopened(hero).length > 0 && (
            <button
              type="button"
              class="button primary"
              onClick={() => open({ kind: "loot", hero: hero.id })}
            >
              Open the loot
            </button>
          )}
          {own && (
            <a class="button" href={campaignLinks.deck(saga.id, hero.id)}>
              Rebuild the deck
            </a>
          )}
        </div>
      </div>
      {own && <Changes saga={saga} hero={hero} />}
      <div>
        <Segments label="Show" options={PAGES} value={page} onChange={setPage} />
      </div>
      {page === "collection" && <Collection saga={saga} hero={hero} />}
      {page === "deck" && <CardList story={saga.story} cards={hero.deck} />}
      {page === "story" && <Chronicle saga={saga} hero={hero} />}
    </Dialog>
  );
}

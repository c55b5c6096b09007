import { useState } from "preact/hooks";
import { ownName } from "../../app/keys";
import { go, links } from "../../app/route";
import { useAction } from "../../app/useAction";
import { useRequest } from "../../app/useRequest";
import { decksApi } from "../../builder/api";
import { PrintButton } from "../../print/PrintButton";
import type { Stories, StoryInfo } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { count } from "../../ui/words";
import { campaignLinks, campaigns } from "../api";
import { type Level, Levels } from "../Levels";
import { HeroForm, useHero } from "../party/HeroForm";
import { StoryPoster } from "./StoryPoster";

interface Packs {
  pack_set: string;
  pack_deck: string;
}

function PackChoice({ packs, onChange }: { packs: Packs; onChange: (packs: Packs) => void }) {
  const stored = useRequest(decksApi.shelf).value?.stored ?? [];
  return (
    <details>
      <summary>Packs from a real set or a cube</summary>
      <div class="stacked">
        <label class="choice-line">
          A set's code
          <input
            placeholder="such as M10"
            value={packs.pack_set}
            onInput={(event) => onChange({ ...packs, pack_set: event.currentTarget.value })}
          />
        </label>
        <label class="choice-line">
          A cube
          <select
            value={packs.pack_deck}
            onChange={(event) => onChange({ ...packs, pack_deck: event.currentTarget.value })}
          >
            <option value="">None</option>
            {stored.map(({ id, title, size }) => (
              <option key={id} value={id}>
                {title} ({count(size, "card")})
              </option>
            ))}
          </select>
        </label>
        <p class="muted">
          Packs then hold its automated cards. A cube is any list that you import into{" "}
          <a class="link" href={links.decks}>
            My decks
          </a>
          .
        </p>
      </div>
    </details>
  );
}

function ImportCampaign() {
  const { run, error } = useAction();
  const bringIn = (from: HTMLInputElement) =>
    run(async () => {
      const file = from.files?.[0];
      const view = file && (await campaigns.import(file).finally(() => (from.value = "")));
      if (view) go(campaignLinks.map(view.id));
    });
  return (
    <details>
      <summary>Import a saved campaign</summary>
      <div class="stacked">
        <input
          type="file"
          aria-label="An exported campaign"
          accept=".json,application/json"
          onChange={(event) => bringIn(event.currentTarget)}
        />
        <Failure text={error} />
      </div>
    </details>
  );
}

function StartForm({ stories, first }: Pick<Stories, "stories"> & { first: string }) {
  const [place, setPlace] = useState(
    Math.max(
      0,
      stories.findIndex(([id]) => encodeURIComponent(id) === first),
    ),
  );
  const [id, story] = stories[place] as readonly [string, StoryInfo];
  const hero = useHero(story, []);
  const [level, setLevel] = useState<Level>("normal");
  const [packs, setPacks] = useState({ pack_set: "", pack_deck: "" });
  const [plays, setPlays] = useState(true);
  const { run, busy, error } = useAction();
  async function begin() {
    const own = { name: hero.name, class_id: hero.chosen.id, played_by: "you" } as const;
    const wanted = { story: id, level, characters: plays ? [own] : [], name: ownName.get() };
    const view = await campaigns.create({ ...wanted, ...packs, as_master: !plays });
    go(campaignLinks.map(view.id));
  }
  function submit(event: Event) {
    event.preventDefault();
    run(begin);
  }
  return (
    <form class="beginning" onSubmit={submit}>
      <StoryPoster story={story}>
        {stories.length > 1 && (
          <label class="choice-line">
            Campaign
            <select value={place} onChange={(event) => setPlace(event.currentTarget.selectedIndex)}>
              {stories.map(([key, { title }], at) => (
                <option key={key} value={at}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        )}
        <Levels value={level} onChange={setLevel} />
        <label class="check-line">
          <input type="checkbox" checked={!plays} onChange={() => setPlays(!plays)} />I am the game
          master, and play no character
        </label>
        <PackChoice packs={packs} onChange={setPacks} />
        <ImportCampaign />
        <PrintButton kind="campaign" id={id} label="Print it for a real table" />
      </StoryPoster>
      <div class="stacked">
        {plays && <HeroForm story={story} hero={hero} />}
        <div class="beginning-go">
          <Failure text={error} />
          <button type="submit" class="button primary large" disabled={busy}>
            Begin the campaign
          </button>
        </div>
        <p class="muted">Friends and bots can join at any time, from the map.</p>
      </div>
    </form>
  );
}

export function StartPage({ story }: { story: string }) {
  const { value, error, reload } = useRequest(campaigns.stories);
  return (
    <Page class="camp" format="encounter">
      <Failure text={error} retry={reload} />
      {!value && !error && <p class="muted">Unrolling the map…</p>}
      {value?.stories[0] && <StartForm stories={value.stories} first={story} />}
      {value?.problems.map((problem) => (
        <Failure key={problem} text={`Left out: ${problem}`} />
      ))}
    </Page>
  );
}

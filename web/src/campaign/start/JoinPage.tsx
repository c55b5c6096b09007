import { useState } from "preact/hooks";
import { keys, ownName } from "../../app/keys";
import { goInstead } from "../../app/route";
import { useAction } from "../../app/useAction";
import { useRequest } from "../../app/useRequest";
import type { CampaignView } from "../../protocol";
import { CannotOpen } from "../../series/CannotOpen";
import { follow } from "../../series/follow";
import { NameField } from "../../setup/NameField";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { campaignLinks, campaigns, deedsIn } from "../api";
import { HeroForm, useHero } from "../party/HeroForm";
import { StoryPoster } from "./StoryPoster";

const NEW = "new";
const NONE = "none";

function JoinForm({ view, invitation }: { view: CampaignView; invitation: string }) {
  const { id, story, characters } = view;
  const waiting = characters.filter((each) => !each.owner && !each.by_bot && !each.retired);
  const [name, setName] = useState(ownName.get());
  const [playing, setPlaying] = useState(String(waiting[0]?.id ?? NEW));
  const [you, setYou] = useState("");
  const hero = useHero(story, characters);
  const { run, busy, error } = useAction();
  const goIn = () => goInstead(campaignLinks.map(id));

  async function arrive(fellow = "") {
    const joined = await campaigns.join(id, invitation, { name, fellow });
    keys.keepSeat(id, joined.key);
    setYou(joined.you);
    return joined.you;
  }

  // If the character is refused, the friend is in all the same, and tries only that again.
  async function join() {
    const owner = you || (await arrive());
    const deeds = deedsIn(id, goIn);
    ownName.set(name);
    if (playing === NONE) return goIn();
    if (playing !== NEW) return deeds.changeCharacter(Number(playing), { owner });
    return deeds.makeCharacter({ name: hero.name, class_id: hero.chosen.id, played_by: "you" });
  }
  function submit(event: Event) {
    event.preventDefault();
    run(join);
  }

  return (
    <form class="beginning" onSubmit={submit}>
      <StoryPoster story={story}>
        <p>You are invited. Join once, and this device keeps your character for every evening.</p>
        {view.fellows
          .filter(({ awaited }) => awaited)
          .map((fellow) => (
            <button
              key={fellow.id}
              type="button"
              class="button"
              onClick={() => run(() => arrive(fellow.id).then(goIn))}
            >
              I am {fellow.name}, and I am back
            </button>
          ))}
        <NameField value={name} onChange={setName} />
        <label class="choice-line">
          You play
          <select value={playing} onChange={(event) => setPlaying(event.currentTarget.value)}>
            {waiting.map((each) => (
              <option key={each.id} value={each.id}>
                {each.name} ({story.classes.find(({ id }) => id === each.class_id)?.title})
              </option>
            ))}
            <option value={NEW}>A new character</option>
            <option value={NONE}>No character, for now</option>
          </select>
        </label>
      </StoryPoster>
      <div class="stacked">
        {playing === NEW && <HeroForm story={story} hero={hero} />}
        <div class="beginning-go">
          <Failure text={error} />
          <button type="submit" class="button primary large" disabled={busy}>
            Join the campaign
          </button>
        </div>
      </div>
    </form>
  );
}

export function JoinPage({ id, invitation }: { id: string; invitation: string }) {
  const { value, error } = useRequest(() => follow(campaigns, id, invitation));
  if (error) return <CannotOpen kind="campaign" error={error} refused={404} />;
  return value ? (
    <Page class="camp" format="encounter">
      <JoinForm view={value} invitation={invitation} />
    </Page>
  ) : null;
}

import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { CharacterInfo, Companion, StageInfo } from "../../protocol";
import { HOST } from "../../series/api";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { toggled } from "../../ui/toggled";
import { campaignLinks } from "../api";
import { MasterChoice } from "../PeopleDialog";
import type { Saga } from "../saga";
import { choreOf, HAS_LOOT } from "./Party";
import { Portrait } from "./Portrait";

const LARGEST_PARTY = 6;

type Role = Companion["played_by"] | "away";

/** Each campaign's last choices. They last as long as the page, which is about an evening. */
const tonight = new Map<string, Readonly<Record<number, Role>>>();
const tonightOnPaper = new Map<string, readonly number[]>();

/** Who can play a character tonight, the usual one first. */
function rolesOf(saga: Saga, hero: CharacterInfo): [Role, string][] {
  const owner = saga.fellows.find(({ id }) => id === hero.owner);
  const named = (id: string) => (id === saga.you ? "You" : saga.nameOf(id));
  const present = owner && !owner.awaited && !hero.by_bot;
  const own: [Role, string][] = present ? [["owner", named(owner.id)]] : [];
  const host: [Role, string][] = present && owner.id === HOST ? [] : [["host", named(HOST)]];
  const bot: [Role, string] = ["bot", "A bot"];
  const away: [Role, string] = ["away", "Stays behind"];
  if (hero.by_bot || (present && owner.id === saga.master)) return [bot, ...own, ...host, away];
  return present ? [...own, ...host, bot, away] : [away, ...host, bot];
}

interface Props {
  saga: Saga;
  stage: StageInfo;
  onClose: () => void;
}

export function SettingOutDialog({ saga, stage, onClose }: Props) {
  const [chosen, setChosen] = useState(tonight.get(saga.id) ?? {});
  const [onPaper, setOnPaper] = useState(tonightOnPaper.get(saga.id) ?? []);
  const { run, busy, error } = useAction();
  function roleOf(hero: CharacterInfo, place: number): Role {
    const roles = rolesOf(saga, hero).map(([role]) => role);
    const usual = place < LARGEST_PARTY ? roles[0] : undefined;
    return roles.find((role) => role === chosen[hero.id]) ?? usual ?? "away";
  }
  const party = saga.active.flatMap((hero, place) => {
    const role = roleOf(hero, place);
    const paper = role !== "bot" && onPaper.includes(hero.id);
    return role === "away" ? [] : [{ character: hero.id, played_by: role, paper }];
  });
  async function setOut() {
    const begun = (await saga.deeds.setOut({ stage: stage.id, party })).attempts.at(-1);
    tonight.set(saga.id, chosen);
    tonightOnPaper.set(saga.id, onPaper);
    if (begun) await saga.goToTable(begun);
  }
  return (
    <Dialog title={stage.title} class="setting-out" onClose={onClose}>
      <h3>Who goes?</h3>
      <ul class="stacked">
        {saga.active.map((hero, place) => {
          const chore = choreOf(hero, stage.least_deck);
          return (
            <li key={hero.id} data-away={roleOf(hero, place) === "away"}>
              <Portrait story={saga.story} of={saga.classOf(hero)} />
              <span>
                <strong>{hero.name}</strong>
                {chore && <em>{chore}</em>}
                {chore && chore !== HAS_LOOT && saga.mayChange(hero) && (
                  <a class="link" href={campaignLinks.deck(saga.id, hero.id)}>
                    Deck<span class="spoken"> of {hero.name}</span>
                  </a>
                )}
                {["owner", "host"].includes(roleOf(hero, place)) && (
                  <label class="on-paper">
                    <input
                      type="checkbox"
                      checked={onPaper.includes(hero.id)}
                      onChange={() => setOnPaper(toggled(onPaper, hero.id))}
                    />
                    <span class="spoken">{hero.name} plays </span>with paper cards
                  </label>
                )}
              </span>
              <select
                aria-label={`Who plays ${hero.name}`}
                value={roleOf(hero, place)}
                onChange={(event) =>
                  setChosen({ ...chosen, [hero.id]: event.currentTarget.value as Role })
                }
              >
                {rolesOf(saga, hero).map(([role, label]) => (
                  <option key={role} value={role}>
                    {label}
                  </option>
                ))}
              </select>
            </li>
          );
        })}
      </ul>
      <MasterChoice saga={saga} />
      <p class="muted">A lost encounter costs nothing, and you can try again.</p>
      <Failure text={error} />
      <button
        type="button"
        class="button primary large"
        disabled={busy || !party.length}
        onClick={() => run(setOut)}
      >
        Begin the encounter
      </button>
    </Dialog>
  );
}

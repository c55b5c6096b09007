import { links } from "../app/route";
import type { AttemptInfo, CharacterInfo } from "../protocol";
import { count } from "../ui/words";
import { CardNames } from "./cards";
import { Landscape } from "./map/Landscape";
import type { Saga } from "./saga";

function outcomeOf({ result, rooms, turns, life }: AttemptInfo): string {
  return {
    won: `Won in ${count(turns, "turn")}, with ${life} life left`,
    lost: `Lost in room ${Math.max(1, rooms)}`,
    abandoned: "Given up",
    playing: "Under way",
  }[result];
}

interface Props {
  saga: Saga;
  /** Tells it as this character lived it, with their loot. */
  hero?: CharacterInfo;
  endFirst?: boolean;
}

export function Chronicle({ saga, hero, endFirst }: Props) {
  const { prologue, epilogue } = saga.story;
  const end = epilogue && <p class="tale">{epilogue}</p>;
  return (
    <div class="chronicle">
      {endFirst && <h2>Epilogue</h2>}
      {endFirst ? end : prologue && <p class="tale">{prologue}</p>}
      <ol>
        {saga.attempts.map((attempt) => {
          const stage = saga.stage(attempt.stage);
          const won = attempt.result === "won";
          const party = attempt.party.map((id) => saga.characters[id]?.name).join(", ");
          const loot = hero?.rewards.filter((each) => each.stage === stage.id && each.opened);
          const names = won ? (loot?.flatMap(({ cards }) => cards) ?? []) : [];
          return (
            <li key={attempt.number} data-result={attempt.result}>
              <Landscape place={stage.place} close />
              <div>
                <h3>{stage.title}</h3>
                <p class="muted">
                  {outcomeOf(attempt)} · {party}
                  {hero && !attempt.party.includes(hero.id) && ` · ${hero.name} was away`}
                  {saga.host && attempt.table && attempt.result !== "playing" && (
                    <>
                      {" · "}
                      <a class="link" href={links.table(attempt.table)}>
                        Replay
                      </a>
                    </>
                  )}
                </p>
                {won && stage.victory && <p class="chronicle-text">{stage.victory}</p>}
                {names.length > 0 && (
                  <p>
                    Found: <CardNames story={saga.story} names={names} />
                  </p>
                )}
              </div>
            </li>
          );
        })}
      </ol>
      {!saga.attempts.length && <p class="muted">The rest has yet to happen.</p>}
      {!endFirst && end}
    </div>
  );
}

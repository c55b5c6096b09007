import laurels from "icon:laurels-trophy";
import { useAction } from "../../app/useAction";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import type { Part } from "../dialogs";
import { Bracket } from "../records/Bracket";
import type { Season } from "../season";
import { Shop } from "../shop/Shop";
import { Building } from "./Building";
import { Games } from "./Games";
import { Quests } from "./Quests";
import "./now.css";

const PHASES = {
  battle: ["Battle", "Everyone plays everyone once, for an ante card. Each win earns gold."],
  quests: ["Quests", "Before the shop opens, each player may face a challenge deck alone."],
  shopping: ["Shop", "In order of wins, buy one thing or pass. Gold that you keep stays yours."],
  building: ["Build", "Make a deck of at least 40 cards from your pool. Basic lands are free."],
  showdown: ["Showdown", "Single elimination, best of three, with no ante."],
} as const;

function Trail({ season }: { season: Season }) {
  const phases = Object.entries(PHASES).filter(([id]) => id !== "quests" || season.quests.length);
  return (
    <ol class="phase-trail" aria-label="Phases">
      {phases.map(([id, [title]]) => (
        <li key={id} aria-current={id === season.phase ? "step" : undefined}>
          {title}
        </li>
      ))}
    </ol>
  );
}

function LastEntry({ season }: { season: Season }) {
  const { run, busy, error } = useAction();
  if (!season.undo) return null;
  return (
    <>
      <p class="last-entry">
        <span>
          <span class="muted">Last entry:</span> {season.undo}
        </span>
        <button type="button" class="button" onClick={() => busy || run(season.deeds.undo)}>
          Take it back
        </button>
      </p>
      <Failure text={error} />
    </>
  );
}

function FreeSeats({ season, open }: Part) {
  const free = season.players.filter((each) => each.played_by === "friend" && !each.fellow);
  const looksOn = !season.host && season.holdings.length === 0;
  if (free.length === 0 || !(season.host || looksOn)) return null;
  return (
    <div class="chore">
      <p>
        <strong>
          {free.length === 1 ? "A seat waits" : `${free.length} seats wait`} for a friend
        </strong>
        <span class="muted">The other games can be played meanwhile.</span>
      </p>
      <button type="button" class="button" onClick={() => open({ kind: "people" })}>
        {season.host ? "Invite" : "Take a seat"}
      </button>
    </div>
  );
}

/** What there is to do now, in the phase that the league is in. */
export function Now(part: Part) {
  const { season } = part;
  const { phase, champion } = season;
  return (
    <section class="panel now" aria-label="Now" data-phase={phase}>
      {phase === "over" ? (
        <div class="champion">
          <Icon of={laurels} />
          <h2>
            {season.isYou(champion) ? "You win" : `${season.nameOf(champion ?? 0)} wins`} the quest
          </h2>
        </div>
      ) : (
        <>
          <Trail season={season} />
          <p class="muted">{PHASES[phase][1]}</p>
          <FreeSeats {...part} />
        </>
      )}
      <Games {...part} />
      {phase === "quests" && <Quests {...part} />}
      {phase === "shopping" && <Shop {...part} />}
      {phase === "building" && <Building season={season} />}
      {season.ties.length > 0 && <Bracket season={season} />}
      <LastEntry season={season} />
    </section>
  );
}

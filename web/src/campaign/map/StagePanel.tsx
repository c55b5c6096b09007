import pick from "icon:card-pick";
import chest from "icon:locked-chest";
import coins from "icon:two-coins";
import { useAction } from "../../app/useAction";
import type { StageInfo } from "../../protocol";
import { HOST } from "../../series/api";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import { CardNames, ShownCard } from "../cards";
import type { Open } from "../dialogs";
import { askToGiveUp } from "../SettingsDialog";
import type { Saga } from "../saga";
import { Landscape } from "./Landscape";
import { STATES } from "./WayMap";
import "./stage.css";

interface Props {
  saga: Saga;
  stage: StageInfo;
  open: Open;
}

function Promised({ saga: { story }, stage: { packs, spoils, choice } }: Omit<Props, "open">) {
  if (!packs.length && !spoils.length && !choice.length) return null;
  return (
    <ul class="promised" aria-label="Loot for each character">
      {[...new Set(packs)].map((title) => {
        const copies = packs.filter((each) => each === title).length;
        return (
          <li key={title}>
            <Icon of={chest} /> {copies > 1 ? `${title} × ${copies}` : title}
          </li>
        );
      })}
      {spoils.length > 0 && (
        <li>
          <Icon of={coins} /> <CardNames story={story} names={spoils.map(({ name }) => name)} />
        </li>
      )}
      {choice.length > 0 && (
        <li>
          <Icon of={pick} /> One of <CardNames story={story} names={choice} />
        </li>
      )}
    </ul>
  );
}

function Onward({ saga, stage, open }: Props) {
  const { playing } = saga;
  const { run, busy, error } = useAction();
  if (playing) {
    return (
      <div class="stage-onward">
        <button
          type="button"
          class="button primary large"
          disabled={busy}
          onClick={() => run(() => saga.goToTable(playing))}
        >
          Go to the table
        </button>
        {saga.host && (
          <button type="button" class="button quiet" onClick={() => askToGiveUp(playing.table)}>
            Give up
          </button>
        )}
        <p class="muted">The party is at {saga.stage(playing.stage).title}.</p>
        <Failure text={error} />
      </div>
    );
  }
  if (stage.state !== "open") return null;
  const tries = saga.attempts.filter((each) => each.stage === stage.id).length;
  const next = saga.active.length
    ? ({ kind: "set-out", stage: stage.id } as const)
    : ({ kind: "new-hero" } as const);
  return (
    <div class="stage-onward">
      {saga.leads && (
        <button type="button" class="button primary large" onClick={() => open(next)}>
          {tries ? "Try again" : "Set out"}
        </button>
      )}
      <p class="muted">
        {!saga.leads && `You go along when ${saga.nameOf(saga.master || HOST)} sets out. `}
        {saga.ahead.length > 1 && "The way forks here: choose on the map. "}
        Decks need {count(stage.least_deck, "card")}.
      </p>
    </div>
  );
}

export function StagePanel({ saga, stage, open }: Props) {
  return (
    <section class="panel stage" aria-labelledby="stage-title" data-place={stage.place}>
      <div class="stage-picture">
        <Landscape place={stage.place} />
      </div>
      <div class="stage-words">
        <p class="stage-state">{STATES[stage.state]}</p>
        <h2 id="stage-title">{stage.title}</h2>
        <p class="tale">{stage.scene}</p>
        {stage.victory && <p class="tale">{stage.victory}</p>}
        {stage.state !== "cleared" && <Promised saga={saga} stage={stage} />}
        <Onward saga={saga} stage={stage} open={open} />
      </div>
      {stage.boss && (
        <figure class="stage-boss">
          <ShownCard story={saga.story} name={stage.boss} />
          <figcaption>The boss</figcaption>
        </figure>
      )}
    </section>
  );
}

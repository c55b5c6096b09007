import skull from "icon:broken-skull";
import swords from "icon:crossed-swords";
import laurels from "icon:laurels-trophy";
import { useState } from "preact/hooks";
import { api, messageOf } from "../../app/api";
import { links } from "../../app/route";
import { Mention } from "../../cards/Mention";
import { WholeCard } from "../../cards/WholeCard";
import { lookOf } from "../../formats";
import type { Summary, TableInfo } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { inLeague } from "../menu/wayOut";
import { me } from "../state/company";

const ENDINGS = {
  win: { title: "Victory", emblem: laurels, onward: "Open the loot" },
  loss: { title: "Defeat", emblem: skull, onward: "Try again" },
  draw: { title: "A draw", emblem: swords, onward: "Back to the map" },
  watched: { title: "The game is over", emblem: swords, onward: "Back to the map" },
};

interface Props {
  table: TableInfo;
  summary: Summary;
  onClose: () => void;
}

export function SummaryDialog({ table, summary, onClose }: Props) {
  const { title, emblem, onward } = ENDINGS[summary.result];
  const mayRestart = me.value?.host && !table.series && !table.competition;
  const { Epilogue } = lookOf(table.format);
  const [error, setError] = useState("");
  const rematch = () => api.restart(table.id).catch((failure) => setError(messageOf(failure)));
  return (
    <Dialog title={title} class={`summary ${summary.result}`} onClose={onClose}>
      <Icon of={emblem} class="summary-emblem" />
      <p>{summary.text}</p>
      <dl class="figures">
        {summary.figures.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {summary.loot.length > 0 && (
        <>
          <h3>Loot</h3>
          <div class="spread">
            {summary.loot.map((card, at) => (
              <Mention key={at} card={card} class="piece">
                <WholeCard card={card} />
              </Mention>
            ))}
          </div>
        </>
      )}
      {Epilogue && <Epilogue table={table} />}
      <Failure text={error} />
      <div class="button-row">
        {!table.series && (
          <a class="button" href={links.home}>
            Home
          </a>
        )}
        {mayRestart && (
          <a class="button" href={links.setup(table.format)}>
            New game
          </a>
        )}
        <button type="button" class="button" onClick={onClose}>
          Replay
        </button>
        {mayRestart && (
          <button type="button" class="button primary" onClick={rematch}>
            Rematch
          </button>
        )}
        {inLeague(table) && (
          <a class="button primary" href={`#/${table.series}/after-${table.id}`}>
            Back to the league
          </a>
        )}
        {table.series && !inLeague(table) && (
          <a class="button primary" href={`#/${table.series}/onward`}>
            {onward}
          </a>
        )}
      </div>
    </Dialog>
  );
}

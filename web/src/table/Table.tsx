import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { PACES, preferences } from "../app/preferences";
import { stopInspecting } from "../cards/inspection";
import { lookOf } from "../formats";
import { Dock } from "../paper/Dock";
import { Errands } from "../paper/Errands";
import { Ledger } from "../paper/Ledger";
import { paper } from "../paper/state";
import { Failure } from "../ui/Failure";
import { Arrows } from "./field/Arrows";
import { Battlefields } from "./field/Battlefields";
import { Hand } from "./field/Hand";
import { Stack } from "./field/Stack";
import { listenToKeys } from "./keyboard";
import { TopBar } from "./menu/TopBar";
import { wayOut } from "./menu/wayOut";
import { Announcements } from "./people/Announcements";
import { Talk } from "./people/Talk";
import { Buttons } from "./prompts/Buttons";
import { PromptLine } from "./prompts/PromptLine";
import { Sheet } from "./prompts/Sheet";
import { inCompany, pointing } from "./state/company";
import { connect, gone, link, send, waiting } from "./state/connection";
import { prompt, replay, summary, table, view } from "./state/game";
import { HintLine } from "./story/HintLine";
import { Log } from "./story/Log";
import { Spectacle } from "./story/Spectacle";
import { SummaryDialog } from "./story/SummaryDialog";
import "./table.css";

function Absent() {
  const out = wayOut(table.value);
  return (
    <main class="page absent">
      <h1>Manaquest</h1>
      <Failure text={gone.value} />
      {!gone.value && (
        <p role="status">
          {link.value === "lost"
            ? "The server does not answer. Still trying…"
            : "Opening the game…"}
        </p>
      )}
      <a class="button" href={out.href}>
        {table.value?.series ? out.label : "Back to the home page"}
      </a>
    </main>
  );
}

export function Table({ id }: { id: string }) {
  useLayoutEffect(() => connect(id), [id]);
  useEffect(listenToKeys, []);
  const [dismissed, setDismissed] = useState(false);
  const shown = view.value;
  const info = table.value;
  const ending = summary.value;
  useEffect(() => setDismissed(false), [replay.value === null]);
  const seeSummary = () => {
    if (!ending) send({ kind: "look_back", place: null });
    setDismissed(false);
  };
  useEffect(stopInspecting, [prompt.value?.id]);
  if (!shown || !info || gone.value) return <Absent />;
  const { Ground, Centre } = lookOf(info.format);
  return (
    <main
      class="table"
      data-format={info.format}
      data-prompt={
        waiting.value ? undefined : (prompt.value?.kind ?? (replay.value ? "over" : undefined))
      }
      data-pointing={pointing.value}
      style={{ "--pace": PACES[preferences.value.pace] }}
    >
      <TopBar table={info} view={shown} />
      <div class="notes">
        <Announcements table={id} />
        {!replay.value && <HintLine format={info.format} />}
      </div>
      <div class="ground">
        {Ground ? (
          <Ground view={shown} board={shown.board} />
        ) : (
          <Battlefields view={shown}>{Centre && <Centre board={shown.board} />}</Battlefields>
        )}
        <Spectacle />
        <Sheet />
      </div>
      <PromptLine />
      {paper.value ? <Dock side={paper.value} /> : <Hand />}
      <Buttons onSummary={seeSummary} />
      <div class="rail">
        {paper.value && <Errands side={paper.value} />}
        <Stack entries={shown.stack} />
        {paper.value && <Ledger side={paper.value} />}
        <Log format={info.format} />
        {inCompany.value && <Talk />}
      </div>
      {!ending && <Arrows />}
      {ending && !dismissed && (
        <SummaryDialog table={info} summary={ending} onClose={() => setDismissed(true)} />
      )}
    </main>
  );
}

import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import { useJob } from "../../app/useJob";
import type { Balancing, StudioKind, Trial } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { Stepper } from "../../ui/Stepper";
import { studioApi } from "../api";
import type { Workpiece } from "../editor/workpiece";
import { Report } from "./Report";
import "./trial.css";

const FEWEST_TO_BALANCE = 20;
const isUnderWay = (trial: Trial) => !(trial.report || trial.balancing || trial.error);

function Proposal({ balancing, piece }: { balancing: Balancing; piece: Workpiece }) {
  const { edits, verdict, reached } = balancing;
  const values = piece.document.value as Readonly<Record<string, unknown>> | null;
  const applied = edits.every(({ path, value }) => values?.[path.join()] === value);
  return (
    <>
      <h2>{reached ? "Balanced" : "Not quite balanced"}</h2>
      <p class="studio-verdict">{verdict}</p>
      {edits.length > 0 && (
        <button
          type="button"
          class="button primary"
          aria-disabled={applied}
          onClick={() => edits.forEach((edit) => void piece.edit(edit))}
        >
          {applied ? "Applied" : "Apply to the draft"}
        </button>
      )}
    </>
  );
}

interface Props {
  piece: Workpiece;
  kind: StudioKind;
  players: number;
  onPlayers: (players: number) => void;
}

export function Trials({ piece, kind, players, onPlayers }: Props) {
  const { name } = piece;
  const {
    job: trial,
    working,
    error: lost,
    show,
  } = useJob(() => studioApi.trial(name), isUnderWay);
  const { run, busy, error } = useAction();
  const [games, setGames] = useState(kind.usual_games);
  const [percent, setPercent] = useState(60);
  const stale = trial?.report && trial.seen !== piece.known.value.seen;

  const start = (win_rate: number | null) =>
    run(async () => {
      await piece.save();
      const wanted = win_rate ? Math.max(games, FEWEST_TO_BALANCE) : games;
      show(await studioApi.start(name, { players, games: wanted, seed: 0, win_rate }));
    });

  return (
    <div class="studio-columns">
      <section class="panel studio-order" aria-label="What to test">
        <span>Players</span>
        <Stepper
          label="Players"
          value={players}
          low={Math.min(...kind.players)}
          high={Math.max(...kind.players)}
          onChange={onPlayers}
        />
        <span>Runs</span>
        <Stepper label="Runs" value={games} low={1} high={9999} onChange={setGames} />
        <button type="button" class="button" disabled={busy || working} onClick={() => start(null)}>
          Simulate
        </button>
        {kind.levers.length > 0 && (
          <>
            <span>Wins, %</span>
            <Stepper label="Wins, %" value={percent} low={2} high={98} onChange={setPercent} />
            <button
              type="button"
              class="button"
              disabled={busy || working}
              onClick={() => start(percent / 100)}
            >
              Balance
            </button>
            <small class="muted">
              Balancing moves {kind.levers.join(", ").replaceAll("_", " ")} until bots win so often.
            </small>
          </>
        )}
      </section>
      <section class="panel studio-part studio-outcome" aria-label="The outcome">
        <Failure text={error || lost || trial?.error} />
        {stale && <p class="studio-warnings">The file has changed since this run.</p>}
        {trial?.report && <Report name={name} report={trial.report} />}
        {trial?.balancing && <Proposal balancing={trial.balancing} piece={piece} />}
        {trial && working && (
          <>
            <label>
              {trial.progress || "The bots are sitting down…"}
              <progress
                key={trial.share === null}
                {...(trial.share !== null && { value: trial.share })}
              />
            </label>
            <p class="muted">You can go on editing, or leave the page and come back.</p>
            <button
              type="button"
              class="button"
              onClick={() => run(() => studioApi.cancel(name).then(() => show(null)))}
            >
              Cancel
            </button>
          </>
        )}
        {trial === null && (
          <p class="muted">
            Bots play it many times with the built-in decks, and tell you how often they win, how
            long it takes, and which cards are deadly or idle.
          </p>
        )}
      </section>
    </div>
  );
}

import { api } from "../../../app/api";
import { useAction } from "../../../app/useAction";
import type { TableInfo } from "../../../protocol";
import { me, names } from "../../../table/state/company";
import { Failure } from "../../../ui/Failure";
import { Scores } from "./Scores";

/** The score table of a competition (R2), and the way to its next raid. */
export function RaidEpilogue({ table: { id, competition } }: { table: TableInfo }) {
  const { run, busy, error } = useAction();
  if (!competition) return null;
  const { game, scores } = competition;
  const next = scores.find(({ turn }) => turn === game + 1);
  const best = scores.filter(({ rank }) => rank === 1);
  const verdict = `${names(best)} ${best.length > 1 ? "share" : "wins"} the competition`;
  return (
    <>
      <h3>{next ? `After raid ${game} of ${scores.length}` : verdict}</h3>
      <Scores competition={competition} />
      <Failure text={error} />
      {next && (
        <p>
          <bdi>{next.name}</bdi> is the next DM. {!me.value?.host && "The host starts the raid."}
        </p>
      )}
      {next && me.value?.host && (
        <button
          type="button"
          class="button primary"
          disabled={busy}
          onClick={() => run(() => api.playNext(id))}
        >
          Next raid
        </button>
      )}
    </>
  );
}

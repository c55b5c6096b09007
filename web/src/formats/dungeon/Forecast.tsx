import skull from "icon:dead-head";
import type { DungeonBoard, Loss } from "../../protocol";
import { pairs } from "../../table/state/draft";
import { forecast, nameOf, players, prompt } from "../../table/state/game";
import { Icon } from "../../ui/Icon";

/** None while the forecast is of some other plan than the one on the table. */
function losses(): readonly Loss[] | undefined {
  const made = prompt.value && forecast.value;
  return made && `${made.pairs}` === `${pairs.value}` ? made.losses : undefined;
}

export function LossBadge({ ids }: { ids: readonly number[] }) {
  const loss = losses()?.find(({ target }) => ids.includes(target));
  if (!loss) return null;
  return (
    <span class="forecast-loss" aria-hidden="true">
      {loss.fatal && <Icon of={skull} />}−{loss.amount}
    </span>
  );
}

function inWords({ target, amount, fatal }: Loss, board: DungeonBoard): string {
  const person = board.explorers.find(({ token }) => token === target);
  const end = person ? " and is out" : " and dies";
  return `${nameOf(person?.seat ?? target)} loses ${amount} ${person ? "life" : "Health"}${fatal ? end : ""}`;
}

/** What each side would lose by the attacks or blocks that are being chosen. */
export function Forecast({ board }: { board: DungeonBoard }) {
  const all = losses();
  const party = players.value.filter(({ life }) => life !== null);
  const ours = new Set(party.flatMap(({ battlefield }) => battlefield));
  const told = (own: boolean) =>
    all
      ? all
          .filter(({ target }) => ours.has(target) === own)
          .map((loss) => inWords(loss, board))
          .join("; ") || "No loss"
      : "…";
  return (
    <section class="forecast" aria-label="Forecast, before any trigger or trick" aria-live="polite">
      <p>
        <b>The party</b> {told(true)}
      </p>
      <p>
        <b>The enemies</b> {told(false)}
      </p>
    </section>
  );
}

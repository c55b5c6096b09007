import swords from "icon:crossed-swords";
import { useAction } from "../../app/useAction";
import type { LeagueTask } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import { leagues } from "../api";
import type { Part } from "../dialogs";
import type { Season } from "../season";

const FEW = 4;

/** Says that a seat is ready, and goes to the table if the game then begins. */
export async function getReady(season: Season, id: number, seat: number, pays = false) {
  const bout = (await season.deeds.call(id, seat, pays)).bouts.find((each) => each.id === id);
  if (bout?.status === "playing") await season.goToTable(bout);
}

function noteOn(season: Season, { kind, seat, bout: id, obstacle }: LeagueTask): string {
  const bout = season.bout(id);
  const rival = season.rivalOf(bout, seat);
  if (kind === "resume") return "Under way.";
  if (kind === "called") return `${obstacle} The game begins when ${rival} is ready.`;
  if (obstacle) return obstacle;
  if (bout.called.length > 0) return `${rival} is ready, and waits for you.`;
  if (kind === "record") {
    return bout.chooser === null
      ? "Play it now, on paper."
      : `${season.nameOf(bout.chooser)} says who starts.`;
  }
  if (season.player(seat).played_by === "paper")
    return `${season.nameOf(seat)} plays at this screen.`;
  const met = season.bouts.filter(
    (each) =>
      each.status === "over" && `${each.players.toSorted()}` === `${bout.players.toSorted()}`,
  );
  const won = met.filter(({ winner }) => winner === seat).length;
  if (bout.quest) return "Your quest.";
  return met.length
    ? `You have won ${won} of ${count(met.length, "game")}.`
    : "Your first meeting.";
}

function Game({ season, open, task, first }: Part & { task: LeagueTask; first: boolean }) {
  const { run, busy, error } = useAction();
  const { kind, seat } = task;
  const bout = season.bout(task.bout);
  const rival = season.rivalOf(bout, seat);
  const title = season.isYou(seat) ? `Against ${rival}` : season.titleOf(bout);
  const play = () =>
    bout.kind === "battle"
      ? open({ kind: "bid", bout: bout.id, seat })
      : getReady(season, bout.id, seat);
  const [label, act] = {
    resume: ["Return to the game", () => season.goToTable(bout)],
    called: ["Stop waiting", () => season.deeds.withdraw(bout.id, seat)],
    record: ["Enter the result", () => open({ kind: "result", bout: bout.id })],
    play: ["Play", play],
  }[kind as "play"] as [string, () => unknown];
  const short = kind === "play" && season.holding(seat).gap > 0;
  return (
    <li class="chore" data-kind={kind}>
      <Icon of={swords} />
      <p>
        <strong>{title}</strong>
        <span class="muted">{noteOn(season, task)}</span>
      </p>
      {kind === "play" && season.holding(seat).may_rebuild && (
        <a class="button" href={leagues.deckPage(season.id, seat)}>
          Sideboard
        </a>
      )}
      <button
        type="button"
        class={first ? "button primary" : "button"}
        disabled={short}
        onClick={() => busy || run(act)}
      >
        {label}
        <span class="spoken">: {title}</span>
      </button>
      <Failure text={error} />
    </li>
  );
}

/** The games that are to be played or entered here, and the gaps to fill before them. */
export function Games(part: Part) {
  const { season, open } = part;
  const gaps = season.tasksTo("fill");
  const all = season.tasksTo("resume", "called", "play", "record");
  const later = all.filter(({ kind, obstacle }) => kind === "record" && obstacle);
  const games = all.filter((task) => !later.includes(task));
  const first = games.find(({ kind, obstacle }) => kind !== "called" && !obstacle);
  const row = (task: LeagueTask) => (
    <Game
      key={`${task.bout} ${task.seat} ${task.kind === "record"}`}
      {...part}
      task={task}
      first={task === first || (task.kind === "record" && !task.obstacle)}
    />
  );
  const left = season.bouts.filter(({ status }) => status !== "over").length;
  if (all.length === 0) {
    return left > 0 ? (
      <p class="waiting">The others have {count(left, "game")} to finish.</p>
    ) : null;
  }
  return (
    <>
      <ul class="chores">
        {gaps.map(({ seat }) => (
          <li key={seat} class="chore">
            <p>
              <strong>
                {season.isYou(seat) ? "Your" : `${season.nameOf(seat)}'s`} deck lacks{" "}
                {count(season.holding(seat).gap, "card")}
              </strong>
              <span class="muted">Fill it from the sideboard, or with basic lands.</span>
            </p>
            <button
              type="button"
              class="button primary"
              onClick={() => open({ kind: "fill", seat })}
            >
              Fill the deck
            </button>
          </li>
        ))}
        {games.map(row)}
      </ul>
      {later.length > 0 && (
        <details open={later.length <= FEW}>
          <summary>{count(later.length, "game")} on paper after that</summary>
          <ul class="chores">{later.map(row)}</ul>
        </details>
      )}
    </>
  );
}

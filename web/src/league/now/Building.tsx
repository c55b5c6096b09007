import { useAction } from "../../app/useAction";
import { Failure } from "../../ui/Failure";
import { count } from "../../ui/words";
import { leagues } from "../api";
import { ShownCard } from "../pieces";
import type { Season } from "../season";

const MOST_SHOWN = 10;

function NewCards({ season, seat }: { season: Season; seat: number }) {
  const fresh = season.holding(seat).new.slice(-MOST_SHOWN);
  return (
    <div class="spread">
      {fresh.map((name, at) => (
        <ShownCard key={`${name} ${at}`} season={season} name={name} />
      ))}
    </div>
  );
}

export function Building({ season }: { season: Season }) {
  const { run, busy, error } = useAction();
  const seats = season.tasksTo("build").map(({ seat }) => seat);
  const onPaper = (seat: number) => season.player(seat).played_by === "paper";
  const paper = seats.filter(onPaper);
  const finish = (...done: number[]) =>
    busy ||
    run(async () => {
      for (const seat of done) await season.deeds.ready(seat);
    });
  const allOnPaper = season.paper.length === season.players.length;
  if (seats.length === 0) {
    return (
      <p class="waiting">
        The others are building their decks.{" "}
        {season.holdings
          .filter(({ seat }) => season.isYou(seat))
          .map(({ seat }) => (
            <a key={seat} class="link" href={leagues.deckPage(season.id, seat)}>
              Change yours
            </a>
          ))}
      </p>
    );
  }
  return (
    <>
      <ul class="chores">
        {seats.map((seat) => {
          const { pool, new: fresh, deck_size, sideboard, gap } = season.holding(seat);
          const untouched =
            gap > 0 || (fresh.length > 0 && fresh.every((name) => sideboard.includes(name)));
          const look = (next: boolean) => (next && !onPaper(seat) ? "button primary" : "button");
          const whose = season.isYou(seat) ? "Your" : `${season.nameOf(seat)}'s`;
          return (
            <li key={seat} class="chore">
              <p>
                <strong>{whose} deck</strong>
                <span class="muted">
                  {!onPaper(seat) && `${count(deck_size, "card")}. `}
                  The pool has {pool.length}, with {fresh.length} new.
                  {onPaper(seat) && !allOnPaper && " Games at this screen use the builder's deck."}
                </span>
              </p>
              <a class={look(untouched)} href={leagues.deckPage(season.id, seat)}>
                Open the builder<span class="spoken">: {season.nameOf(seat)}</span>
              </a>
              <button type="button" class={look(!untouched)} onClick={() => finish(seat)}>
                Ready<span class="spoken">: {season.nameOf(seat)}</span>
              </button>
            </li>
          );
        })}
      </ul>
      {seats.filter(season.isYou).map((seat) => (
        <NewCards key={seat} season={season} seat={seat} />
      ))}
      <Failure text={error} />
      {paper.length > 1 && (
        <div class="button-row">
          <button type="button" class="button primary" onClick={() => finish(...paper)}>
            Everyone on paper is ready
          </button>
        </div>
      )}
    </>
  );
}

import type { SideView } from "../../protocol";
import { Life } from "./Life";
import { Line } from "./Line";
import { isPlainLand, type Pile, pilesOf } from "./piles";
import { Seat } from "./Seat";
import "./field.css";

/** A side with more permanents than this takes height from one with fewer. */
const ROOMY = 6;

/** One side's battlefield. A team stands in one line, and each member keeps their own lands. */
export function Side({ side }: { side: SideView }) {
  const piles = side.players.flatMap(pilesOf);
  const seated = side.players.filter(({ life }) => life !== null);
  const kept = (pile: Pile) => isPlainLand(pile) && seated.some(({ seat }) => seat === pile.seat);
  const front = piles.filter((pile) => !kept(pile));
  const team = side.players.length > 1;
  const number = (seat: number) => side.players.findIndex((player) => player.seat === seat) + 1;
  return (
    <section
      class="side"
      aria-label={side.name}
      data-near={side.near}
      data-active={side.active}
      data-seats={seated.length}
      style={{ "--crowd": Math.max(ROOMY, front.length) }}
    >
      <Line piles={front} numberOf={(seat) => (team ? number(seat) : undefined)} />
      {seated.length > 0 && (
        <div class="seats">
          {team && side.shares_life && <Life players={seated} />}
          {seated.map((player) => (
            <Seat
              key={player.seat}
              player={player}
              side={side}
              number={team ? number(player.seat) : undefined}
              lands={piles.filter((pile) => pile.seat === player.seat && kept(pile))}
            />
          ))}
        </div>
      )}
    </section>
  );
}

import type { SideView } from "../../../protocol";
import { isCreature, Line } from "../../../table/field/Line";
import { isPlainLand, type Pile, pilesOf } from "../../../table/field/piles";
import { Seat } from "../../../table/field/Seat";
import { attacks, blocks } from "../../../table/state/draft";
import { prompt } from "../../../table/state/game";
import type { Raider } from "./raiders";

const NARROW = matchMedia("(width < 900px)");

/**
 * The other raiders' creatures that stand beside the open board: all while they are few, else
 * those in combat. A DM who is to block sees every attacker, however many there are.
 */
function alliesOf(others: readonly Raider[], side: SideView): Pile[] {
  const room = NARROW.matches ? 6 : 18;
  const creatures = others.flatMap(({ player }) => pilesOf(player)).filter(isCreature);
  if (creatures.length <= room) return creatures;
  const fighters = new Set([...attacks.value, ...blocks.value].map(([own]) => own));
  const fighting = creatures.filter(({ card }) => fighters.has(card.id));
  const blocking = !side.near && prompt.value?.kind === "block";
  return blocking || fighting.length <= room ? fighting : [];
}

interface Props {
  side: SideView;
  raiders: readonly Raider[];
  open: Raider;
}

export function OpenBoard({ side, raiders, open }: Props) {
  const { player, gone } = open;
  const piles = pilesOf(player);
  const own = piles.filter((pile) => !isPlainLand(pile));
  const allies = alliesOf(
    raiders.filter((other) => other !== open),
    side,
  );
  return (
    <section
      class="side open-board"
      aria-label={`Board of ${player.name}`}
      data-near={side.near}
      data-active={side.active}
      data-seats="1"
    >
      <div class="ranks" style={{ "--own": Math.max(3, own.length), "--allies": allies.length }}>
        {player.lost ? (
          <p class="fallen">
            <bdi>{player.name}</bdi>{" "}
            {gone ? "is out for good." : "is out, and returns when this fight is won."}
          </p>
        ) : (
          <Line piles={own} />
        )}
        {allies.length > 0 && <Line piles={allies} class="allies" numberOf={(seat) => seat + 1} />}
      </div>
      <div class="seats">
        <Seat player={player} side={side} lands={piles.filter(isPlainLand)} />
      </div>
    </section>
  );
}

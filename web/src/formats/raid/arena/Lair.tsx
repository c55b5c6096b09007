import hood from "icon:cowled";
import type { PlayerView, RaidBoard, SideView } from "../../../protocol";
import { Line } from "../../../table/field/Line";
import { SPOKEN_MARKS } from "../../../table/field/Piece";
import { isPlainLand, pilesOf } from "../../../table/field/piles";
import { Seat } from "../../../table/field/Seat";
import { Pointed } from "../../../table/people/Pointed";
import { click, markOf } from "../../../table/state/clicks";
import { people } from "../../../table/state/company";
import { table } from "../../../table/state/game";
import { Icon } from "../../../ui/Icon";
import { Boss, WaitingBoss } from "./Boss";
import { Encounters } from "./Encounters";
import { Progress } from "./Progress";
import "./arena.css";

/** The DM has no life to show (R4), but can be a target. */
function Hood({ player }: { player: PlayerView }) {
  const mark = markOf(player.seat);
  return (
    <button
      type="button"
      class="dm-hood"
      aria-label={mark ? `${player.name}, ${SPOKEN_MARKS[mark]}` : player.name}
      data-ids={player.seat}
      data-mark={mark}
      onClick={() => click(player.seat)}
    >
      <Icon of={hood} />
      <Pointed ids={[player.seat]} />
    </button>
  );
}

/** All that is the DM's: the bosses, their Encounters, and what the DM's own deck has brought. */
export function Lair({ side, board }: { side: SideView; board: RaidBoard }) {
  const [dm] = side.players;
  if (!dm) return null;
  const piles = pilesOf(dm);
  const staged = [...board.bosses.map(({ id }) => id), ...board.encounters];
  const rest = piles.filter(({ card }) => !staged.includes(card.id));
  const competitor = table.value?.competition?.scores.find(({ seat }) => seat === dm.seat);
  const person = (competitor ?? people.value.find(({ seats }) => seats.includes(dm.seat)))?.name;
  const name = person && person !== dm.name ? `${person}, the DM` : dm.name;
  return (
    <section
      class="side lair"
      aria-label={side.name}
      data-near={side.near}
      data-active={side.active}
      data-seats="1"
    >
      <div class="arena">
        <Progress board={board} />
        <div class="bosses" data-count={(board.pre_raid ? board.coming : board.bosses).length}>
          {board.bosses.map((boss) => {
            const pile = piles.find(({ card }) => card.id === boss.id);
            return pile && <Boss key={boss.id} boss={boss} pile={pile} />;
          })}
          {board.pre_raid &&
            board.coming.map((boss) => <WaitingBoss key={boss.card.name} boss={boss} />)}
        </div>
        <Encounters ids={board.encounters} />
      </div>
      <div class="retinue">
        <div class="seats">
          <Hood player={dm} />
          <Seat player={{ ...dm, name, life: null }} side={side} lands={rest.filter(isPlainLand)} />
        </div>
        <Line piles={rest.filter((pile) => !isPlainLand(pile))} />
      </div>
    </section>
  );
}

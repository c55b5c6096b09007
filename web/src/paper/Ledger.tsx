import skull from "icon:death-skull";
import { useEffect } from "preact/hooks";
import { frameOf } from "../cards/looks";
import { Mention } from "../cards/Mention";
import { Stats } from "../cards/Stats";
import type { CardView, PaperSide } from "../protocol";
import { cardsOf, players, view } from "../table/state/game";
import { Icon } from "../ui/Icon";
import { sendTallies, tally } from "./tallies";
import { useWakeLock } from "./useWakeLock";

/** One for each life total, which a team may share. */
function livesOf({ seats }: PaperSide) {
  return (view.value?.sides ?? []).flatMap((side) => {
    const own = side.players.filter((one) => seats.some(({ seat }) => seat === one.seat));
    return side.shares_life ? own.slice(0, 1).map((one) => ({ ...one, name: side.name })) : own;
  });
}

function Creature({ card, ours }: { card: CardView; ours: boolean }) {
  return (
    <li data-frame={frameOf(card)} data-ours={ours}>
      <span class="tallies-name">
        <Mention card={card} />
        <Stats card={card} />
        {card.damage > 0 && <small>{card.damage} damage</small>}
      </span>
      <button
        type="button"
        class="button"
        aria-label={`Hit ${card.name} for 1`}
        onClick={() => tally("damage", card.id, 1)}
      >
        Hit
      </button>
      <button
        type="button"
        class="button"
        aria-label={`Destroy ${card.name}`}
        title="Destroy"
        onClick={() => tally("destroy", card.id)}
      >
        <Icon of={skull} />
      </button>
    </li>
  );
}

/** For what the table was not told of, or could not read: damage, death and life, a tap each. */
export function Ledger({ side }: { side: PaperSide }) {
  useEffect(sendTallies, []);
  const sleeps = useWakeLock();
  const own = players.value.filter((one) => side.seats.some(({ seat }) => seat === one.seat));
  const ours = new Set(own.flatMap(({ battlefield }) => battlefield));
  const present = new Set(players.value.flatMap(({ battlefield }) => battlefield));
  return (
    <section class="tallies" aria-label="Damage, death and life">
      <ul>
        {livesOf(side).map(({ seat, name, life }) => (
          <li key={`seat ${seat}`} class="tallies-life">
            <span class="tallies-name">
              <bdi>{name}</bdi> <b>{life}</b>
            </span>
            {[-1, 1].map((change) => (
              <button
                key={change}
                type="button"
                class="button"
                aria-label={`${name} ${change > 0 ? "gains" : "loses"} 1 life`}
                onClick={() => tally("life", seat, change)}
              >
                {change > 0 ? "+" : "−"}
              </button>
            ))}
          </li>
        ))}
        {cardsOf(side.tallied.filter((id) => present.has(id))).map((card) => (
          <Creature key={card.id} card={card} ours={ours.has(card.id)} />
        ))}
      </ul>
      {sleeps && <small>If the screen dims, turn off its auto-lock.</small>}
    </section>
  );
}

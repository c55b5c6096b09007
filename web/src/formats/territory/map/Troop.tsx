import shield from "icon:checked-shield";
import crown from "icon:crown";
import rings from "icon:linked-rings";
import asleep from "icon:night-sleep";
import spent from "icon:sands-of-time";
import tap from "mana:tap";
import { Art } from "../../../cards/Art";
import { badgeOf } from "../../../cards/keywords";
import { frameOf } from "../../../cards/looks";
import { Stats } from "../../../cards/Stats";
import type { CardView, TerritoryBoard, TroopView } from "../../../protocol";
import { Piece } from "../../../table/field/Piece";
import { view } from "../../../table/state/game";
import { Icon } from "../../../ui/Icon";
import { clickTroop, markOfTroop, selected } from "../orders";
import { spokenTroop } from "../words";

const MOST_BADGES = 2;

function stateOf(card: CardView, troop: TroopView) {
  if (card.tapped) return tap;
  if (troop.spent) return spent;
  return card.summoning_sick && !troop.defender ? asleep : undefined;
}

/** A creature as a counter, in its controller's colour. */
export function Troop({ board, troop }: { board: TerritoryBoard; troop: TroopView }) {
  const cards = view.value?.cards ?? {};
  const card = cards[troop.id];
  if (!card) return null;
  const guards = selected(board)?.blockers.includes(troop.id);
  const leads = board.realms.some(({ commanders }) => commanders.some(({ id }) => id === card.id));
  const laden = Object.values(cards).some(({ attached_to }) => attached_to === card.id);
  const badges = new Set(card.keywords.flatMap((keyword) => badgeOf(keyword) ?? []));
  const state = stateOf(card, troop);
  const part = {
    mark: markOfTroop(troop),
    words: spokenTroop(board, troop) + (guards ? ", could block" : ""),
    use: () => clickTroop(board, troop),
  };
  return (
    <Piece card={card} class="troop" part={part}>
      <span
        class="troop-face"
        aria-hidden="true"
        data-banner={board.realms.some(({ seat }) => seat === troop.seat) ? troop.seat : "wild"}
        data-frame={frameOf(card)}
        data-defender={troop.defender}
      >
        <Art card={card} />
        {leads && <Icon of={crown} class="troop-crown" />}
        <span class="troop-badges">
          {laden && <Icon of={rings} />}
          {[...badges].slice(0, MOST_BADGES).map((badge) => (
            <Icon key={badge} of={badge} />
          ))}
        </span>
        {state && <Icon of={state} class="troop-state" />}
        {card.damage > 0 && <span class="troop-damage">−{card.damage}</span>}
        {guards && <Icon of={shield} class="troop-guard" />}
        <Stats card={card} />
      </span>
    </Piece>
  );
}

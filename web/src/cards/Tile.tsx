import asleep from "icon:night-sleep";
import tap from "mana:tap";
import type { CardView } from "../protocol";
import { Icon } from "../ui/Icon";
import { Art } from "./Art";
import { badgeOf } from "./keywords";
import { frameOf } from "./looks";
import { Stats } from "./Stats";
import "./tile.css";

/** A permanent on the battlefield: its name, its picture and all that has happened to it. */
export function Tile({ card }: { card: CardView }) {
  const badges = new Set(card.keywords.flatMap((keyword) => badgeOf(keyword) ?? []));
  const counters = Object.entries(card.counters).filter(([kind]) => kind !== "loyalty");
  return (
    <span class="tile" aria-hidden="true" data-frame={frameOf(card)} data-token={card.token}>
      <span class="tile-frame">
        <span class="tile-name" style={{ "--letters": card.name.length }}>
          {card.name}
        </span>
        <Art card={card} />
        <span class="tile-counters">
          {counters.map(([kind, amount]) => (
            <span key={kind}>{amount > 1 ? `${kind} ×${amount}` : kind}</span>
          ))}
          {card.unread.length > 0 && <span class="tile-unread">by hand</span>}
        </span>
        <span class="tile-keywords">
          {[...badges].map((badge) => (
            <Icon key={badge} of={badge} />
          ))}
        </span>
        {card.tapped && <Icon of={tap} class="tile-tapped" />}
        {card.summoning_sick && <Icon of={asleep} class="tile-asleep" />}
        {card.damage > 0 && <span class="tile-damage">−{card.damage}</span>}
        <Stats card={card} />
      </span>
    </span>
  );
}

import { Gold } from "../pieces";
import type { Season } from "../season";

const MOST_RECENT = 3;

/** Whose turn it is in the shop, and what was last bought. */
export function Queue({ season }: { season: Season }) {
  const { shopper, order } = season.shop;
  const recent = season.ledger.filter(({ bought, round }) => bought && round === season.round);
  if (shopper === null) return null;
  return (
    <div class="queue">
      <h2 aria-live="polite">
        {season.isYou(shopper) ? "Your" : `${season.nameOf(shopper)}'s`} turn, with{" "}
        <Gold amount={season.player(shopper).gold} />
      </h2>
      <ol aria-label="Order of shopping">
        {order.map((seat) => (
          <li key={seat} aria-current={seat === shopper}>
            {season.nameOf(seat)}
          </li>
        ))}
      </ol>
      <p class="muted">
        {recent
          .slice(-MOST_RECENT)
          .map(({ player, text }) => `${season.nameOf(player)}: ${text}.`)
          .join(" ")}
      </p>
    </div>
  );
}

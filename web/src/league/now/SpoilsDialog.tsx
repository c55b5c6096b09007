import type { BoutInfo } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Gold, ShownCard } from "../pieces";
import { lostAntes, type Season } from "../season";

interface Props {
  season: Season;
  bout: BoutInfo;
  onClose: () => void;
}

/** The ante changes hands. */
export function SpoilsDialog({ season, bout, onClose }: Props) {
  const [lost] = lostAntes(bout);
  if (!lost) return null;
  const { winner } = bout;
  const taker = winner === null ? "Out of play" : season.nameOf(winner);
  const gold = bout.bids.filter(Boolean).length * season.bid;
  const named = (seat: number | null, name: string) => (season.isYou(seat) ? "You" : name);
  const giver = named(lost.seat, season.nameOf(lost.seat));
  const title = season.isYou(winner)
    ? `You win ${lost.name}`
    : `${giver} ${season.isYou(lost.seat) ? "lose" : "loses"} ${lost.name}`;
  return (
    <Dialog title={title} class="spoils" onClose={onClose}>
      <div class="hands">
        <div class="hand-of">
          <span class="empty-place" />
          <strong>{giver}</strong>
        </div>
        <span class="hands-arrow" aria-hidden="true">
          →
        </span>
        <div class="hand-of">
          <ShownCard season={season} name={lost.name} />
          <strong>
            <span class="spoken">to </span>
            {named(winner, taker)}
          </strong>
        </div>
      </div>
      <p>
        {winner === null
          ? "The quest has failed, so its stake is lost."
          : "The card goes to its new owner's sideboard"}
        {gold > 0 && (
          <>
            , with the <Gold amount={gold} /> that was bid
          </>
        )}
        {winner !== null && "."}
      </p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={onClose}>
          Go on
        </button>
      </div>
    </Dialog>
  );
}

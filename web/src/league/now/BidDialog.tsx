import dice from "icon:rolling-dices";
import coins from "icon:two-coins";
import { useAction } from "../../app/useAction";
import type { BoutInfo } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import type { Season } from "../season";
import { getReady } from "./Games";

interface Props {
  season: Season;
  bout: BoutInfo;
  seat: number;
  onClose: () => void;
}

export function BidDialog({ season, bout, seat, onClose }: Props) {
  const { run, busy, error } = useAction();
  const rival = season.rivalOf(bout, seat);
  const promised = bout.bids[bout.players.indexOf(seat)] ? season.bid : 0;
  const spare = season.holding(seat).spare_gold + promised;
  const bid = (pays: boolean) =>
    busy || run(() => getReady(season, bout.id, seat, pays).then(onClose));
  return (
    <Dialog title="A secret bid" onClose={onClose}>
      <p>
        You and {rival} each decide unseen. Whoever alone pays chooses who goes first; if both or
        neither pay, chance picks the chooser. The game's winner takes the gold.
      </p>
      <div class="bids">
        <button type="button" class="button" onClick={() => bid(false)}>
          <Icon of={dice} />
          <strong>Pay nothing</strong>
          <span class="muted">Keep {spare} gold</span>
        </button>
        <button
          type="button"
          class="button"
          disabled={spare < season.bid}
          onClick={() => bid(true)}
        >
          <Icon of={coins} />
          <strong>Pay {season.bid} gold</strong>
          <span class="muted">
            {spare < season.bid ? `You have only ${spare}` : "Into the ante"}
          </span>
        </button>
      </div>
      <Failure text={error} />
    </Dialog>
  );
}

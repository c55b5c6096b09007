import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Stepper } from "../../ui/Stepper";
import type { Season } from "../season";
import { CardSearch } from "./CardSearch";

interface Props {
  season: Season;
  onClose: () => void;
}

interface PlaceProps {
  season: Season;
  label: string;
  /** Null is out of play, which is on offer only `withOut`. */
  value: number | null;
  withOut?: boolean;
  onChange: (seat: number | null) => void;
}

function Place({ season, label, value, withOut, onChange }: PlaceProps) {
  return (
    <label class="choice-line">
      {label}
      <select
        value={value ?? ""}
        onChange={({ currentTarget: { value } }) => onChange(value ? Number(value) : null)}
      >
        {season.holdings.map(({ seat }) => (
          <option key={seat} value={seat}>
            {season.nameOf(seat)}
          </option>
        ))}
        {withOut && <option value="">Out of play</option>}
      </select>
    </label>
  );
}

/** For a slip that is no game's result, and too old to take back. */
export function FixDialog({ season, onClose }: Props) {
  const first = season.holdings[0]?.seat ?? 0;
  const [gold, setGold] = useState({ seat: first, amount: 1, note: "" });
  const [move, setMove] = useState({
    card: "",
    giver: first as number | null,
    taker: null as number | null,
  });
  const { run, busy, error } = useAction();
  const submit = (send: () => Promise<unknown>) => (event: Event) => {
    event.preventDefault();
    if (!busy) run(() => send().then(onClose));
  };
  const names = move.giver === null ? season.shop.out_of_play : season.holding(move.giver).pool;
  return (
    <Dialog title="Mend gold or cards" onClose={onClose}>
      <form class="stacked" onSubmit={submit(() => season.deeds.fixGold(gold.seat, gold))}>
        <h3>Gold</h3>
        <Place
          season={season}
          label="For"
          value={gold.seat}
          onChange={(seat) => setGold({ ...gold, seat: seat ?? first })}
        />
        <div class="choice-line">
          More, or less
          <Stepper
            label="Gold"
            value={gold.amount}
            low={-99}
            high={99}
            onChange={(amount) => setGold({ ...gold, amount })}
          />
        </div>
        <label class="choice-line">
          Why
          <input
            maxLength={200}
            value={gold.note}
            onInput={(event) => setGold({ ...gold, note: event.currentTarget.value })}
          />
        </label>
        <button type="submit" class="button">
          Write it in the ledger
        </button>
      </form>
      <form class="stacked" onSubmit={submit(() => season.deeds.fixCard(move))}>
        <h3>A card</h3>
        <Place
          season={season}
          label="From"
          withOut
          value={move.giver}
          onChange={(giver) => setMove({ ...move, giver })}
        />
        <CardSearch
          label="Card"
          names={names}
          value={move.card}
          onChange={(card) => setMove({ ...move, card })}
        />
        <Place
          season={season}
          label="To"
          withOut
          value={move.taker}
          onChange={(taker) => setMove({ ...move, taker })}
        />
        <button type="submit" class="button">
          Move the card
        </button>
      </form>
      <Failure text={error} />
    </Dialog>
  );
}

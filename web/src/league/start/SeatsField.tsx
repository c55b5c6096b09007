import type { ComponentChildren } from "preact";
import { ownName } from "../../app/keys";
import type { FormatInfo, LeagueSeat } from "../../protocol";
import { Segments } from "../../ui/Segments";
import { SeatField } from "../people/SeatField";

type Role = LeagueSeat["played_by"];

export interface Drafted extends LeagueSeat {
  /** Tells the rows apart while some are removed. */
  readonly row: number;
}

const USUAL_PLAYERS = 4;
const WAYS = { bot: "Against bots", friend: "With friends", paper: "On paper" };
const NOTES = {
  bot: "The bots play their games with each other while you play yours.",
  friend: "Friends join by a link or a QR code, each on their own device.",
  paper: "You play with real cards. Manaquest deals, pairs, and keeps the gold and the shop.",
  mixed: "A player on paper meets a bot, or a friend on a device, at this screen.",
};

export const firstSeats = (): readonly Drafted[] =>
  Array.from({ length: USUAL_PLAYERS }, (_, row) =>
    row ? { row, played_by: "bot", name: "" } : { row, played_by: "you", name: ownName.get() },
  );

interface Props {
  format: FormatInfo;
  seats: readonly Drafted[];
  onChange: (seats: readonly Drafted[]) => void;
  children: ComponentChildren;
}

export function SeatsField({ format, seats, onChange, children }: Props) {
  const [only = "bot", other] = new Set(seats.map((e) => e.played_by).filter((e) => e !== "you"));
  const way = other ? "mixed" : (only as keyof typeof WAYS);
  const setAll = (role: Role) =>
    onChange(
      seats.map((seat, at) => ({ ...seat, played_by: at || role === "paper" ? role : "you" })),
    );
  function add() {
    const last = seats.at(-1) as Drafted;
    const played_by = last.played_by === "you" ? "bot" : last.played_by;
    onChange([...seats, { row: last.row + 1, played_by, name: "" }]);
  }
  return (
    <section class="panel seat-picker" aria-label="Players">
      <div class="seat-picker-head">
        <h2>{seats.length} players</h2>
        <Segments<string>
          label="Way to play"
          options={WAYS}
          value={way}
          onChange={(role) => setAll(role as Role)}
        />
      </div>
      <p>
        {way === "mixed" && only !== "paper" && !seats.some((e) => e.played_by === "paper")
          ? NOTES.friend
          : NOTES[way]}
      </p>
      {children}
      <ul class="seat-fields">
        {seats.map((seat, at) => (
          <SeatField
            key={seat.row}
            number={at + 1}
            seat={seat}
            onChange={(wanted) => onChange(seats.with(at, { ...seat, ...wanted }))}
          >
            <button
              type="button"
              class="button quiet close"
              aria-label={`Remove player ${at + 1}`}
              disabled={seats.length <= format.fewest_seats}
              onClick={() => onChange(seats.toSpliced(at, 1))}
            >
              ×
            </button>
          </SeatField>
        ))}
      </ul>
      <button
        type="button"
        class="button"
        disabled={seats.length >= format.most_seats}
        onClick={add}
      >
        Add a player
      </button>
    </section>
  );
}

import { SeatPicker } from "../../../setup/SeatPicker";
import { newSeat, type TableDraft } from "../../../setup/useTableDraft";
import { Segments } from "../../../ui/Segments";

const SIZES = { 2: "Two", 4: "Four" };

/** Two players face each other, or four sit one to a side (T6). */
export function TerritorySeats({ draft }: { draft: TableDraft }) {
  const { format, bots, seats, setSeats } = draft;
  const resize = (length: string) =>
    setSeats(
      Array.from({ length: Number(length) }, (_, at) => seats[at] ?? newSeat(format, at, "bot")),
    );
  return (
    <>
      <section class="panel seat-picker">
        <div class="seat-picker-head">
          <h2>Players</h2>
          <Segments<string>
            label="Players"
            options={SIZES}
            value={String(seats.length)}
            onChange={resize}
          />
        </div>
      </section>
      {seats.map((seat, at) => (
        <SeatPicker
          key={seat.key}
          title={at === 0 ? "Your deck" : `Opponent ${at}`}
          format={format}
          bots={bots}
          seat={seat}
          open={at > 0}
          onChange={(to) =>
            setSeats((now) => now.map((s) => (s.key === seat.key ? { ...s, ...to } : s)))
          }
        />
      ))}
    </>
  );
}

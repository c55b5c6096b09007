import { AddPaperSeat } from "./AddPaperSeat";
import { MasterPicker } from "./MasterPicker";
import { SeatPicker } from "./SeatPicker";
import { newSeat, type TableDraft } from "./useTableDraft";

/** A panel for each seat, and for the game master's if the format has one. */
export function Seats({ draft }: { draft: TableDraft }) {
  const { format, bots, seats, setSeats, master, chooseMaster } = draft;

  function titleOf(at: number) {
    if (master === "you") return `Player ${at + 1}`;
    return at === 0 ? "Your deck" : `${format.master ? "Companion" : "Opponent"} ${at}`;
  }

  return (
    <>
      {seats.map((seat, at) => (
        <SeatPicker
          key={seat.key}
          title={titleOf(at)}
          format={format}
          bots={bots}
          seat={seat}
          open={at > 0 || master === "you"}
          onChange={(to) =>
            setSeats((now) => now.map((s) => (s.key === seat.key ? { ...s, ...to } : s)))
          }
          onRemove={
            at > 0 && seats.length > format.fewest_seats
              ? () => setSeats(seats.toSpliced(at, 1))
              : undefined
          }
        />
      ))}
      {seats.length < format.most_seats && (
        <div class="add-seats">
          {(["friend", "bot"] as const).map((who) => (
            <button
              key={who}
              type="button"
              class="button"
              onClick={() => setSeats([...seats, newSeat(format, seats.length, who)])}
            >
              + Add a {who}
            </button>
          ))}
          <AddPaperSeat draft={draft} />
        </div>
      )}
      {format.master && (
        <MasterPicker title={format.master} value={master} onChange={chooseMaster} />
      )}
    </>
  );
}

import { newPaperSeat, type TableDraft } from "./useTableDraft";

/** For one more person at this device, once its own seat is on paper. */
export function AddPaperSeat({ draft: { format, seats, setSeats } }: { draft: TableDraft }) {
  const onPaper = seats.some(({ paper, played_by }) => paper && played_by === "you");
  if (!onPaper || seats.length >= format.most_seats) return null;
  return (
    <button
      type="button"
      class="button"
      onClick={() => setSeats([...seats, newPaperSeat(format, seats.length)])}
    >
      + Add a paper player
    </button>
  );
}

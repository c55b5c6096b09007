import { useState } from "preact/hooks";
import { useShelf } from "../../../builder/picker/useShelf";
import { AddPaperSeat } from "../../../setup/AddPaperSeat";
import { SeatPicker } from "../../../setup/SeatPicker";
import { type DraftSeat, newSeat, type TableDraft } from "../../../setup/useTableDraft";
import { Dialog } from "../../../ui/Dialog";
import { Stepper } from "../../../ui/Stepper";
import { count } from "../../../ui/words";

const KINDS = { friend: "Friends", bot: "Bots" } as const;

/** The other players, by number. Each bot is a chip that opens its deck and its kind. */
export function Party({ draft, drawn }: { draft: TableDraft; drawn: boolean }) {
  const { format, bots, seats, setSeats, master } = draft;
  const { shelf } = useShelf();
  const [editing, setEditing] = useState<number>();
  const edited = seats.find(({ key }) => key === editing);
  const fewest = format.fewest_seats + Number(drawn);
  const titleOf = ({ deck }: DraftSeat) =>
    [...(shelf?.stored ?? []), ...(shelf?.built_in ?? [])].find(({ id }) => id === deck)?.title;

  const deckOf = (seat: DraftSeat) => (seat.deck ? (titleOf(seat) ?? seat.deck) : "A pasted list");

  function stepper(who: keyof typeof KINDS) {
    const theirs = seats.filter(({ played_by }) => played_by === who);
    const others = seats.length - theirs.length;
    const resize = (size: number) => {
      const added = Array.from({ length: Math.max(0, size - theirs.length) }, (_, at) =>
        newSeat(format, seats.length + at, who),
      );
      setSeats([...seats.filter((seat) => theirs.indexOf(seat) < size), ...added]);
    };
    return (
      <div class="party-size">
        {KINDS[who]}
        <Stepper
          label={KINDS[who]}
          value={theirs.length}
          low={Math.max(0, fewest - others)}
          high={format.most_seats - others}
          onChange={resize}
        />
      </div>
    );
  }

  const chips = seats.slice(master === "you" ? 0 : 1).filter((s) => s.played_by !== "friend");
  return (
    <section class="panel seat-picker" aria-label="The players">
      <div class="seat-picker-head">
        <h2>{count(seats.length, drawn ? "player" : "raider")}</h2>
        {stepper("friend")}
        {stepper("bot")}
      </div>
      <AddPaperSeat draft={draft} />
      {chips.length > 0 && (
        <ul class="party-chips">
          {chips.map((seat) => (
            <li key={seat.key}>
              <button type="button" class="button" onClick={() => setEditing(seat.key)}>
                <span class="spoken">Change </span>
                {seat.paper && seat.played_by === "you" ? seat.name || "Paper cards" : deckOf(seat)}
                {seat.played_by === "you" && <small>(you)</small>}
              </button>
            </li>
          ))}
        </ul>
      )}
      {edited && (
        <Dialog title="A raider" class="wide" onClose={() => setEditing(undefined)}>
          <SeatPicker
            title={`Seat ${seats.indexOf(edited) + 1}`}
            format={format}
            bots={bots}
            seat={edited}
            open
            onChange={(to) =>
              setSeats((now) => now.map((s) => (s.key === editing ? { ...s, ...to } : s)))
            }
          />
          <div class="button-row">
            <button type="button" class="button primary" onClick={() => setEditing(undefined)}>
              Done
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

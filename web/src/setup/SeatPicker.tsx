import { DeckPicker } from "../builder/picker/DeckPicker";
import { PaperChoice } from "../paper/PaperChoice";
import type { FormatInfo, NewSeat } from "../protocol";
import { Segments } from "../ui/Segments";
import { BotSkill } from "./BotSkill";

interface Props {
  title: string;
  format: FormatInfo;
  bots: readonly string[];
  seat: NewSeat;
  /** Whether anyone but the host may have the seat. */
  open: boolean;
  onChange: (seat: NewSeat) => void;
  onRemove?: () => void;
}

export function SeatPicker({ title, format, bots, seat, open, onChange, onRemove }: Props) {
  return (
    <section class="panel seat-picker" aria-label={title}>
      <div class="seat-picker-head">
        <h2>{title}</h2>
        {open && (
          <Segments
            label="Played by"
            options={{ bot: "A bot", friend: "A friend", you: "Me" }}
            value={seat.played_by}
            onChange={(played_by) => onChange({ ...seat, played_by })}
          />
        )}
        {onRemove && (
          <button
            type="button"
            class="button quiet close"
            aria-label={`Remove ${title}`}
            onClick={onRemove}
          >
            ×
          </button>
        )}
      </div>
      {seat.played_by === "bot" && (
        <BotSkill bots={bots} value={seat.bot} onChange={(bot) => onChange({ ...seat, bot })} />
      )}
      {seat.played_by === "friend" ? (
        <p>They join by a link or a QR code, and bring their own deck.</p>
      ) : (
        <PaperChoice
          offered={seat.played_by === "you"}
          value={seat}
          name={seat.name}
          onChange={(medium) => onChange({ ...seat, ...medium })}
        >
          <DeckPicker
            suggested={format.decks}
            format={format.id}
            own={!open}
            value={{ deck: seat.deck, deck_list: seat.deck_list }}
            onChange={(deck) => onChange({ ...seat, ...deck })}
          />
        </PaperChoice>
      )}
    </section>
  );
}

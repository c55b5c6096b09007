import { useState } from "preact/hooks";
import { api, messageOf } from "../app/api";
import { go, links } from "../app/route";
import type { DeckInfo, FormatInfo, NewSeat, Setting } from "../protocol";
import { Failure } from "../ui/Failure";
import { HouseRules } from "./HouseRules";
import { Poster } from "./Poster";
import { SeatPicker } from "./SeatPicker";

function defaultSeat(format: FormatInfo, at: number): NewSeat {
  const deck = format.decks[at % format.decks.length] ?? "";
  return { played_by: at === 0 ? "you" : "bot", deck, deck_list: "" };
}

export function SetupForm({ format, decks }: { format: FormatInfo; decks: readonly DeckInfo[] }) {
  const [adventure, setAdventure] = useState(format.adventures[0]);
  const [rules, setRules] = useState<Record<string, Setting>>({});
  const [seats, setSeats] = useState(
    Array.from({ length: format.fewest_seats }, (_, at) => defaultSeat(format, at)),
  );
  const [error, setError] = useState("");
  const [starting, setStarting] = useState(false);
  const party = format.most_seats > format.fewest_seats;
  const offered = format.decks.flatMap((id) => decks.find((deck) => deck.id === id) ?? []);

  async function start(event: Event) {
    event.preventDefault();
    setStarting(true);
    try {
      const table = await api.create({
        format: format.id,
        adventure: adventure?.id ?? "",
        seats: seats.map((seat) => (seat.deck ? { ...seat, deck_list: "" } : seat)),
        house_rules: rules,
        seed: null,
      });
      go(links.table(table.id));
    } catch (failure) {
      setError(messageOf(failure));
      setStarting(false);
    }
  }

  return (
    <form class="setup-form" onSubmit={start}>
      <Poster format={format} adventure={adventure} onChoose={setAdventure} />
      <div class="setup-choices">
        {seats.map((seat, at) => (
          <SeatPicker
            key={at}
            title={at === 0 ? "Your deck" : party ? `Companion ${at}` : "The bot's deck"}
            seat={seat}
            decks={offered}
            companion={party && at > 0}
            onChange={(changed) => setSeats(seats.with(at, changed))}
            onRemove={() => setSeats(seats.toSpliced(at, 1))}
          />
        ))}
        {seats.length < format.most_seats && (
          <button
            type="button"
            class="button add-seat"
            onClick={() => setSeats([...seats, defaultSeat(format, seats.length)])}
          >
            + Add a companion
          </button>
        )}
        <HouseRules fields={adventure?.house_rules ?? []} changed={rules} onChange={setRules} />
        <div class="setup-start">
          <Failure text={error} />
          <button type="submit" class="button primary large" disabled={starting}>
            Start the game
          </button>
        </div>
      </div>
    </form>
  );
}

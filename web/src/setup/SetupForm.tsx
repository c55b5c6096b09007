import { useState } from "preact/hooks";
import { api } from "../app/api";
import { ownName } from "../app/keys";
import { go, links } from "../app/route";
import { useAction } from "../app/useAction";
import type { FormatInfo, NewSeat, NewTable, Setting } from "../protocol";
import { Failure } from "../ui/Failure";
import { Difficulty, HouseRules } from "./HouseRules";
import { MasterPicker } from "./MasterPicker";
import { NameField } from "./NameField";
import { Poster } from "./Poster";
import { SeatPicker } from "./SeatPicker";

/** `key` keeps a picker with its seat when an earlier seat is removed. */
type Seat = NewSeat & { key: number };

let seatsMade = 0;

function newSeat(format: FormatInfo, at: number, played_by: NewSeat["played_by"]): Seat {
  const deck = format.decks[at % format.decks.length] ?? "";
  return { key: seatsMade++, played_by, deck, deck_list: "", bot: "" };
}

function asSent({ played_by, deck, deck_list, bot }: Seat): NewSeat {
  if (played_by === "friend") return { played_by, deck: "", deck_list: "", bot: "" };
  return { played_by, deck, deck_list: deck ? "" : deck_list, bot };
}

/** What the link to the page asks for. Either may be empty. */
export interface Wanted {
  adventure: string;
  players: number;
}

interface Props {
  format: FormatInfo;
  bots: readonly string[];
  wanted: Wanted;
}

export function SetupForm({ format, bots, wanted }: Props) {
  const players = Math.min(format.most_seats, Math.max(format.fewest_seats, wanted.players));
  const [adventure, setAdventure] = useState(
    format.adventures.find(({ id }) => id === wanted.adventure) ?? format.adventures[0],
  );
  const [rules, setRules] = useState<Record<string, Setting>>({});
  const [seats, setSeats] = useState(() =>
    Array.from({ length: players }, (_, at) => newSeat(format, at, at ? "bot" : "you")),
  );
  const [master, setMaster] = useState<NewTable["master"]>("bot");
  const [name, setName] = useState(ownName.get());
  const { run, busy, error } = useAction();
  const fields = adventure?.house_rules ?? [];
  const advised = { ...(seats.length === 1 ? adventure?.alone : {}), ...rules };
  const withFriends = master === "friend" || seats.some((seat) => seat.played_by === "friend");

  function titleOf(at: number) {
    if (master === "you") return `Player ${at + 1}`;
    return at === 0 ? "Your deck" : `${format.master ? "Companion" : "Opponent"} ${at}`;
  }

  /** The host has either the game master's seat or the first player's. */
  function chooseMaster(chosen: NewTable["master"]) {
    const playedBy = (seat: Seat, at: number) => {
      if (chosen === "you") return seat.played_by === "you" ? "friend" : seat.played_by;
      return at === 0 ? "you" : seat.played_by;
    };
    setSeats(seats.map((seat, at) => ({ ...seat, played_by: playedBy(seat, at) })));
    setMaster(chosen);
  }

  function start(event: Event) {
    event.preventDefault();
    if (withFriends) ownName.set(name);
    run(async () => {
      const table = await api.create({
        format: format.id,
        adventure: adventure?.id ?? "",
        seats: seats.map(asSent),
        house_rules: advised,
        master,
        name: withFriends ? name : "",
        seed: null,
      });
      go(links.table(table.id));
    });
  }

  return (
    <form class="setup-form" onSubmit={start}>
      <Poster format={format} adventure={adventure} onChoose={setAdventure} />
      <div class="setup-choices">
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
          </div>
        )}
        <Difficulty fields={fields} changed={advised} onChange={setRules} />
        {format.master && (
          <MasterPicker title={format.master} value={master} onChange={chooseMaster} />
        )}
        {withFriends && (
          <div class="panel seat-picker">
            <NameField value={name} onChange={setName} />
          </div>
        )}
        <HouseRules fields={fields} changed={rules} onChange={setRules} />
        <div class="setup-start">
          <Failure text={error} />
          <button type="submit" class="button primary large" disabled={busy}>
            {withFriends ? "Set the table" : "Start the game"}
          </button>
        </div>
      </div>
    </form>
  );
}

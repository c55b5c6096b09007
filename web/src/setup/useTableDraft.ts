import { useState } from "preact/hooks";
import { ownName } from "../app/keys";
import type { FormatInfo, NewSeat, NewTable, Setting } from "../protocol";

/** `key` keeps a picker with its seat when an earlier seat is removed. */
export type DraftSeat = NewSeat & { key: number; unlisted?: boolean };

/** What the link to the page asks for. Either may be empty. */
export interface Wanted {
  adventure: string;
  players: number;
}

let seatsMade = 0;

export function newSeat(
  format: FormatInfo,
  at: number,
  played_by: NewSeat["played_by"],
): DraftSeat {
  const deck = format.decks[at % format.decks.length] ?? "";
  return { key: seatsMade++, played_by, deck, deck_list: "", bot: "", paper: false, name: "" };
}

/** Another person at the host's own screen. */
export function newPaperSeat(format: FormatInfo, at: number): DraftSeat {
  return { ...newSeat(format, at, "you"), paper: true, unlisted: true };
}

function asSent({ played_by, deck, deck_list, bot, ...seat }: DraftSeat): NewSeat {
  const paper = seat.paper && played_by === "you";
  const bare = { played_by, deck: "", deck_list: "", bot: "", paper, name: paper ? seat.name : "" };
  if (played_by === "friend" || (paper && seat.unlisted)) return bare;
  return { ...bare, deck, deck_list: deck ? "" : deck_list, bot };
}

/** The set-up form as it stands. `rules` holds only the house rules that were changed. */
export function useTableDraft(format: FormatInfo, bots: readonly string[], wanted: Wanted) {
  const players = Math.min(format.most_seats, Math.max(format.fewest_seats, wanted.players));
  const [adventure, setAdventure] = useState(
    format.adventures.find(({ id }) => id === wanted.adventure) ?? format.adventures[0],
  );
  const [rules, setRules] = useState<Record<string, Setting>>({});
  const [seats, setSeats] = useState(() =>
    Array.from({ length: players }, (_, at) => newSeat(format, at, at ? "bot" : "you")),
  );
  const [master, setMaster] = useState<NewTable["master"]>("bot");
  const [masterBot, setMasterBot] = useState("");
  const [name, setName] = useState(ownName.get());
  const advised = { ...(seats.length === 1 ? adventure?.alone : {}), ...rules };
  const withFriends = master === "friend" || seats.some((seat) => seat.played_by === "friend");

  /** The host has either the game master's seat or the first player's. */
  function chooseMaster(chosen: NewTable["master"]) {
    const playedBy = (seat: DraftSeat, at: number) => {
      if (chosen === "you") return seat.played_by === "you" ? "friend" : seat.played_by;
      return at === 0 ? "you" : seat.played_by;
    };
    setSeats(seats.map((seat, at) => ({ ...seat, played_by: playedBy(seat, at) })));
    setMaster(chosen);
  }

  const table: NewTable = {
    format: format.id,
    adventure: adventure?.id ?? "",
    seats: seats.map(asSent),
    house_rules: advised,
    master,
    master_bot: masterBot,
    name: withFriends ? name : "",
    seed: null,
  };
  return {
    format,
    bots,
    table,
    withFriends,
    adventure,
    setAdventure,
    rules,
    setRules,
    seats,
    setSeats,
    master,
    setMaster,
    chooseMaster,
    masterBot,
    setMasterBot,
    name,
    setName,
  };
}

export type TableDraft = ReturnType<typeof useTableDraft>;

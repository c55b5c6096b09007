import type { NewTable } from "../../../protocol";
import { BotSkill } from "../../../setup/BotSkill";
import { SeatPicker } from "../../../setup/SeatPicker";
import { type DraftSeat, newSeat, type TableDraft } from "../../../setup/useTableDraft";
import { Segments } from "../../../ui/Segments";
import { Party } from "./Party";
import "./setup.css";

type Master = NewTable["master"];

const CHOICES: Readonly<Record<Master, string>> = {
  bot: "A bot",
  friend: "A friend",
  you: "Me",
  drawn: "Drawn",
  in_turn: "In turn",
};

const NOTES: Readonly<Record<Master, string>> = {
  bot: "",
  friend: "They join by the invitation, and play the bosses and the raid's own deck.",
  you: "You play the bosses and the raid's own deck.",
  drawn: "As the game starts, one of the players is drawn to play the bosses.",
  in_turn: "A competition: each player is the DM of one raid, and a score table finds the winner.",
};

/** However many raid, there are three panels: the host's deck, the others, and the DM. */
export function RaidSeats({ draft }: { draft: TableDraft }) {
  const { format, bots, seats, setSeats, master, setMaster } = draft;
  const [own] = master === "you" ? [] : seats;

  /** A host who becomes the DM leaves their raider to a bot, and gets one again on coming back. */
  function choose(chosen: Master) {
    let now: DraftSeat[] = seats;
    if (chosen === "you") {
      now = seats.map((seat) => (seat.played_by === "you" ? { ...seat, played_by: "bot" } : seat));
    } else if (master === "you") {
      const spare = seats.find(({ played_by }) => played_by === "bot");
      const mine = {
        ...(spare ?? newSeat(format, seats.length, "you")),
        played_by: "you" as const,
      };
      now = [mine, ...seats.filter((seat) => seat !== spare)].slice(0, format.most_seats);
    }
    const alone = isDrawn(chosen) && now.length < 2;
    setSeats(alone ? [...now, newSeat(format, 1, "bot")] : now);
    setMaster(chosen);
  }

  return (
    <>
      {own && (
        <SeatPicker
          title="Your deck"
          format={format}
          bots={bots}
          seat={own}
          open={false}
          onChange={(to) => setSeats((now) => now.map((s, at) => (at ? s : { ...s, ...to })))}
        />
      )}
      <Party draft={draft} drawn={isDrawn(master)} />
      <section class="panel seat-picker" aria-label={format.master}>
        <div class="seat-picker-head">
          <h2>{format.master}</h2>
          <Segments label="Played by" options={CHOICES} value={master} onChange={choose} />
        </div>
        {master === "bot" && (
          <BotSkill bots={bots} value={draft.masterBot} onChange={draft.setMasterBot} />
        )}
        {NOTES[master] && <p>{NOTES[master]}</p>}
      </section>
    </>
  );
}

function isDrawn(master: Master): boolean {
  return master === "drawn" || master === "in_turn";
}

import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { BoutInfo } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Segments } from "../../ui/Segments";
import { type Part, spoilsOf } from "../dialogs";
import { CardSearch } from "./CardSearch";

const NOBODY = "nobody";

/** Enters the result of a game on paper, or corrects one. */
export function ResultDialog({ season, open, bout }: Part & { bout: BoutInfo }) {
  const { players, quest } = bout;
  const [correcting] = useState(bout.status === "over");
  const [won, setWon] = useState(correcting ? String(bout.winner ?? NOBODY) : "");
  const [antes, setAntes] = useState(players.map((_, at) => bout.antes[at] ?? ""));
  const [bids, setBids] = useState(bout.bids.map(Boolean));
  const { run, busy, error } = useAction();
  const outcomes = {
    ...Object.fromEntries(players.map((seat) => [seat, `${season.nameOf(seat)} won`])),
    [NOBODY]: quest ? "Failed" : "A draw",
  };
  const poolOf = (seat: number, at: number) =>
    [...(season.holds(seat) ? season.holding(seat).pool : []), bout.antes[at] ?? ""].filter(
      Boolean,
    );

  async function save() {
    if (!won) throw new Error("Choose who won.");
    const winner = won === NOBODY ? null : Number(won);
    const result = { winner, antes: bout.has_ante ? antes.map((name) => name.trim()) : [], bids };
    const after = await season.deeds[correcting ? "correct" : "record"](bout.id, result);
    open(winner === bout.winner ? null : spoilsOf(after, bout.id));
  }
  function submit(event: Event) {
    event.preventDefault();
    if (!busy) run(save);
  }

  return (
    <Dialog title={season.titleOf(bout)} class="paper-result" onClose={() => open(null)}>
      <form class="stacked" onSubmit={submit}>
        <Segments<string> label="Result" options={outcomes} value={won} onChange={setWon} />
        {bout.has_ante &&
          players.map((seat, at) => (
            <CardSearch
              key={seat}
              label={`${season.nameOf(seat)}'s ante${won === String(seat) ? " (if you like)" : ""}`}
              names={poolOf(seat, at)}
              value={antes[at] ?? ""}
              onChange={(name) => setAntes(antes.with(at, name))}
            />
          ))}
        {bids.map((paid, at) => (
          <label key={at} class="check-line">
            <input type="checkbox" checked={paid} onChange={() => setBids(bids.with(at, !paid))} />
            {season.nameOf(players[at] ?? 0)} paid {season.bid} gold to choose who starts
          </label>
        ))}
        {correcting && (
          <p class="muted">Cards go back, and the ledger gets a line for the difference.</p>
        )}
        <Failure text={error} />
        <button type="submit" class="button primary large">
          {correcting ? "Correct the result" : "Save the result"}
        </button>
      </form>
    </Dialog>
  );
}

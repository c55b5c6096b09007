import { useState } from "preact/hooks";
import { PlayerName } from "../pieces";
import type { Season } from "../season";
import { RoundFilter } from "./Filter";

export function CrossTable({ season }: { season: Season }) {
  const [round, setRound] = useState<number | null>(null);
  const battles = season.bouts.filter(
    (bout) =>
      bout.kind === "battle" && bout.status === "over" && (round ?? bout.round) === bout.round,
  );
  function cell(seat: number, rival: number) {
    if (seat === rival) return <td key={rival} class="same" />;
    const met = battles.filter(({ players }) => players.includes(seat) && players.includes(rival));
    const winsOf = (one: number | null) => met.filter(({ winner }) => winner === one).length;
    const score = [winsOf(seat), winsOf(rival), ...(winsOf(null) ? [winsOf(null)] : [])];
    return (
      <td key={rival} data-lead={Math.sign(winsOf(seat) - winsOf(rival))}>
        {met.length > 0 ? score.join("–") : "·"}
      </td>
    );
  }
  return (
    <>
      <RoundFilter season={season} value={round} onChange={setRound} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section class="scrolls" tabIndex={0} aria-label="Cross table">
        <table class="league-table cross-table" style={{ "--players": season.players.length }}>
          <caption class="muted">Each row's wins and losses against each column</caption>
          <thead>
            <tr>
              <td />
              {season.ranked.map(({ id, name }) => (
                <th key={id} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {season.ranked.map((player) => (
              <tr key={player.id}>
                <th scope="row">
                  <PlayerName player={player} />
                </th>
                {season.ranked.map((rival) => cell(player.id, rival.id))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

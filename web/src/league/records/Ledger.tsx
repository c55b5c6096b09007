import { useState } from "preact/hooks";
import { CardNames } from "../pieces";
import type { Season } from "../season";
import { PlayerFilter } from "./Filter";

/** Every change to anyone's gold, the latest first. */
export function Ledger({ season }: { season: Season }) {
  const [seat, setSeat] = useState<number | null>(null);
  const lines = [...season.ledger.entries()].filter(
    ([, { player }]) => (seat ?? player) === player,
  );
  return (
    <>
      <PlayerFilter season={season} value={seat} onChange={setSeat} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section class="scrolls" tabIndex={0} aria-label="Ledger">
        <table class="league-table ledger">
          <thead>
            <tr>
              {["Round", "Player", "For", "Gold", "Left"].map((title) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.toReversed().map(([at, line]) => (
              <tr key={at}>
                <td class="muted">{line.round || "–"}</td>
                <th scope="row">{season.nameOf(line.player)}</th>
                <td>
                  {line.text}
                  {line.cards.length > 0 && ": "}
                  <CardNames season={season} names={line.cards} />
                </td>
                <td data-lead={Math.sign(line.amount)}>
                  {line.amount < 0 ? `−${-line.amount}` : `+${line.amount}`}
                </td>
                <td>{line.gold}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

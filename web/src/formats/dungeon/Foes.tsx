import type { DungeonBoard } from "../../protocol";
import { type Pile, pilesOf } from "../../table/field/piles";
import { players } from "../../table/state/game";
import { followed } from "./explorers";
import { Fighters } from "./Fighters";
import { roomAt } from "./map/geometry";

const GROUPS = [
  { where: "here", title: "In this room", weight: 4 },
  { where: "seen", title: "In sight", weight: 2 },
  { where: "unseen", title: "Out of sight", weight: 1 },
] as const;

/** The dungeon's permanents, the nearest first. */
export function Foes({ board }: { board: DungeonBoard }) {
  const explorer = followed(board);
  const here = roomAt(board.rooms, explorer?.square)?.enemies ?? [];
  const seen = explorer?.sees.flatMap((square) => roomAt(board.rooms, square)?.enemies ?? []) ?? [];
  const whereIs = ({ card }: Pile) => {
    if (here.includes(card.id)) return "here";
    return seen.includes(card.id) ? "seen" : "unseen";
  };
  const piles = players.value.filter(({ life }) => life === null).flatMap(pilesOf);
  return (
    <div class="foes">
      {piles.length === 0 && <p class="muted">No enemy stirs.</p>}
      {GROUPS.map(({ where, title, weight }) => {
        const found = piles.filter((pile) => whereIs(pile) === where);
        if (found.length === 0) return null;
        return (
          <section
            key={where}
            class="band"
            aria-label={`Enemies ${title.toLowerCase()}`}
            data-where={where}
            style={{ "--crowd": weight * (found.length + 2) }}
          >
            <h2>{title}</h2>
            <Fighters piles={found} />
          </section>
        );
      })}
    </div>
  );
}

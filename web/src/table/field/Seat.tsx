import { Art } from "../../cards/Art";
import { frameOf } from "../../cards/looks";
import { Symbols } from "../../cards/Symbols";
import type { PlayerView, SideView } from "../../protocol";
import { click, markOf } from "../state/clicks";
import { showHandOf, shownOf } from "../state/draft";
import { Life } from "./Life";
import { Piece } from "./Piece";
import type { Pile } from "./piles";
import { Zones } from "./Zones";
import "./seat.css";

interface Props {
  player: PlayerView;
  side: SideView;
  /** The player's place in a team. */
  number?: number;
  lands: readonly Pile[];
}

function Name({ player }: { player: PlayerView }) {
  return (
    <span class="seat-name">
      {player.name} {player.played_by === "bot" && <small>bot</small>}
      {player.lost && <small> out</small>}
    </span>
  );
}

/** Chooses the teammate when they are a target, and otherwise turns to their hand and lands. */
function Tab({ player, side, number, lands }: Props) {
  const shown = shownOf(side) === player;
  const chosen = markOf(player.seat);
  const { hand, graveyard, exile } = player;
  const cards = [...hand, ...graveyard, ...exile, ...lands.map(({ card }) => card.id)];
  const beckons = shown ? undefined : cards.map(markOf).find(Boolean);
  return (
    <button
      type="button"
      class="seat-tab"
      aria-pressed={shown}
      data-mark={chosen ?? beckons}
      onClick={() => (chosen ? click(player.seat) : showHandOf(player.seat))}
    >
      <span class="seat-number" data-number={number}>
        {number}
      </span>
      <Name player={player} />
    </button>
  );
}

function Land({ pile }: { pile: Pile }) {
  const { card } = pile;
  return (
    <Piece card={card} pile={pile.ids} class="land">
      <span class="land-face" aria-hidden="true" data-frame={frameOf(card)}>
        <Art card={card} />
        <span class="land-name">{card.name}</span>
        <span class="land-mana">
          <Symbols text={card.tapped ? "{T}" : card.colors.slice(0, 3).replace(/./g, "{$&}")} />
        </span>
      </span>
    </Piece>
  );
}

export function Seat({ player, side, number, lands }: Props) {
  const ordered = lands.toSorted(
    (a, b) => a.card.name.localeCompare(b.card.name) || +a.card.tapped - +b.card.tapped,
  );
  return (
    <div class="seat" data-shown={shownOf(side) === player}>
      {!(number && side.shares_life) && <Life players={[player]} />}
      <div class="seat-facts">
        {number ? (
          <Tab player={player} side={side} number={number} lands={lands} />
        ) : (
          <Name player={player} />
        )}
        <Zones player={player} />
      </div>
      <div class="lands">
        {ordered.map((pile) => (
          <Land key={pile.card.id} pile={pile} />
        ))}
      </div>
      {player.mana && (
        <p class="pool">
          <small>Mana</small>
          <span>
            <Symbols text={player.mana} />
          </span>
        </p>
      )}
    </div>
  );
}

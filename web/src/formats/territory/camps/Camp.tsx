import { hasType } from "../../../cards/looks";
import { Symbols } from "../../../cards/Symbols";
import type { PlayerView, Realm, TerritoryBoard } from "../../../protocol";
import { Life } from "../../../table/field/Life";
import { Zones } from "../../../table/field/Zones";
import { cardsOf } from "../../../table/state/game";
import { count } from "../../../ui/words";
import type { Side } from "../map/bearings";
import { Baggage } from "./Baggage";
import "./camp.css";

interface Props {
  board: TerritoryBoard;
  realm: Realm;
  player: PlayerView;
  side: Side;
}

/** How many of the player's untapped lands make each colour. */
function Supply({ board, player }: Pick<Props, "board" | "player">) {
  const held = board.squares.filter(({ holder }) => holder === player.seat);
  const ready = cardsOf(player.battlefield).filter((card) => hasType(card, "Land") && !card.tapped);
  const colours = [..."WUBRGC"].flatMap((letter) => {
    const sources = ready.filter(({ colors }) => (colors || "C").includes(letter));
    return sources.length > 0 ? `{${letter}}${sources.length}` : [];
  });
  return (
    <p class="supply">
      <span>
        <b>{count(held.length, "land")}</b>
        <span class="supply-ready">, {ready.length} untapped</span>
      </span>
      <span class="supply-colours">
        <Symbols text={colours.join(" ")} />
      </span>
      {player.mana && (
        <span class="pool">
          <small>Mana</small> <Symbols text={player.mana} />
        </span>
      )}
    </p>
  );
}

/** All that a player has off the map. */
export function Camp({ board, realm, player, side }: Props) {
  const leaders = realm.commanders.map(({ id }) => id);
  return (
    <section
      class="war-camp"
      aria-label={player.name}
      data-banner={player.seat}
      data-side={side}
      data-active={player.active}
      data-lost={player.lost}
    >
      <Life players={[player]} />
      <div class="war-camp-facts">
        <span class="seat-name">
          <span class="initial" aria-hidden="true" data-initial={realm.initial} /> {player.name}{" "}
          {player.played_by === "bot" && <small>bot</small>}
          {player.lost && <small> out</small>}
        </span>
        <Zones player={player} shown={leaders} />
      </div>
      <Supply board={board} player={player} />
      <Baggage board={board} player={player} />
    </section>
  );
}

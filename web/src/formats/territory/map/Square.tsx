import eyes from "icon:beast-eye";
import boots from "icon:boot-prints";
import exchange from "icon:card-exchange";
import swords from "icon:crossed-swords";
import flag from "icon:flying-flag";
import fog from "icon:fog";
import type { CardView, TerritoryBoard } from "../../../protocol";
import { Piece, SPOKEN_MARKS } from "../../../table/field/Piece";
import { Pointed } from "../../../table/people/Pointed";
import { view } from "../../../table/state/game";
import { type Drawing, Icon } from "../../../ui/Icon";
import { orderAt, type Sign } from "../orders";
import { spokenSquare } from "../words";
import { type Bearings, STEPS } from "./bearings";
import { Terrain } from "./Terrain";

const SIGNS: Readonly<Record<Sign, Drawing>> = {
  claim: flag,
  march: boots,
  attack: swords,
  exchange,
};

interface Props {
  board: TerritoryBoard;
  square: number;
  bearings: Bearings;
  /** Whether Tab stops here even if it does not glow. */
  entrance: boolean;
}

export function Square({ board, square, bearings, entrance }: Props) {
  const land = board.squares[square];
  if (!land) return null;
  const { sign, mark, use } = orderAt(board, square, land);
  const card: CardView | undefined =
    land.holder === null ? undefined : view.value?.cards[land.land];
  const words = spokenSquare(land, sign);
  const tabIndex = mark || entrance ? 0 : -1;
  const borders = Object.entries(STEPS).flatMap(([side, [across, down]]) => {
    const next = board.squares[bearings.beside(square, across, down) ?? -1];
    return next?.holder === land.holder ? [] : side;
  });
  const initial = board.realms.find(({ seat }) => seat === land.holder)?.initial;
  return (
    <div
      class="square"
      data-square={land.name}
      data-banner={land.holder ?? undefined}
      data-sign={sign}
      data-occupied={board.troops.some((troop) => troop.square === square)}
    >
      {card ? (
        <Piece card={card} class="plot" part={{ mark, words, tabIndex, use }}>
          <Terrain key={card.id} card={card} />
          <span class="frontier" data-borders={borders.join(" ")} />
          <span key={land.holder} class="initial" aria-hidden="true" data-initial={initial} />
        </Piece>
      ) : (
        <button
          type="button"
          class="plot fog"
          aria-label={[`Face-down land ${words}`, mark && SPOKEN_MARKS[mark]]
            .filter(Boolean)
            .join(", ")}
          data-ids={land.land}
          data-mark={mark}
          data-drift={(square * 5 + (square >> 3) * 3) % 4}
          tabIndex={tabIndex}
          onClick={use}
        >
          <Icon of={land.lair ? eyes : fog} class={land.lair ? "lair-eyes" : "mist"} />
          <Pointed ids={[land.land]} />
        </button>
      )}
      <span class="square-name" aria-hidden="true" data-name={land.name} />
      {sign && <Icon of={SIGNS[sign]} class="sign" />}
    </div>
  );
}

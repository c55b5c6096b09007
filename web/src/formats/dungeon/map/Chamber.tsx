import key from "icon:key";
import knapsack from "icon:knapsack";
import chest from "icon:locked-chest";
import torch from "icon:torch";
import { pictureOf } from "../../../cards/looks";
import type { ChamberView, DungeonBoard } from "../../../protocol";
import { cardsOf } from "../../../table/state/game";
import { Icon } from "../../../ui/Icon";
import { FEATURE_ICONS } from "../emblems";
import { choose, chosen } from "../walking";
import { spokenRoom } from "../words";
import { centreOf, halfOf, placed, same } from "./geometry";

const MOST_FOES = 3;

/** What is in a room. */
export function Contents({ room, seen }: { room: ChamberView; seen: boolean }) {
  const foes = cardsOf(room.enemies);
  const shown = foes.slice(0, foes.length > MOST_FOES ? MOST_FOES - 1 : MOST_FOES);
  return (
    <>
      <span class="chamber-name">
        {seen && <Icon of={torch} />}
        {room.name}
      </span>
      <span class="chamber-foes" aria-hidden="true">
        {shown.map((card) => (
          <span key={card.id} class="foe">
            <Icon of={pictureOf(card)} />
          </span>
        ))}
        {foes.length > shown.length && <b class="foe">+{foes.length - shown.length}</b>}
      </span>
      <span class="chamber-things" aria-hidden="true">
        {room.features.map(({ kind, spent }, at) => (
          <span key={at} class="thing" data-kind={kind} data-spent={spent}>
            <Icon of={FEATURE_ICONS[kind]} />
          </span>
        ))}
        {room.things.length > 0 && (
          <span class="thing" data-kind="lying">
            <Icon of={key} />
          </span>
        )}
        {room.unlooted && (
          <span class="thing" data-kind="loot">
            <Icon of={chest} />
          </span>
        )}
        {room.lying.length > 0 && (
          <span class="thing" data-kind="lying">
            <Icon of={knapsack} />
            {room.lying.length > 1 && room.lying.length}
          </span>
        )}
      </span>
    </>
  );
}

export const boxOf = (room: ChamberView) => ({
  ...placed(centreOf(room.square)),
  "--half": `${halfOf(room)}px`,
});

interface Props {
  room: ChamberView;
  board: DungeonBoard;
  seen: boolean;
}

export function Chamber({ room, board, seen }: Props) {
  return (
    <button
      type="button"
      class="chamber"
      style={boxOf(room)}
      data-square={room.square.join()}
      data-seen={seen}
      aria-pressed={same(chosen.value ?? undefined, room.square)}
      aria-description={spokenRoom(room, board, seen)}
      onClick={() => choose(board, room.square)}
    >
      <Contents room={room} seen={seen} />
    </button>
  );
}

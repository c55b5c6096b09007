import key from "icon:key";
import knapsack from "icon:knapsack";
import chest from "icon:locked-chest";
import padlock from "icon:padlock";
import { Mention } from "../../cards/Mention";
import { Symbols } from "../../cards/Symbols";
import type { DungeonBoard } from "../../protocol";
import { cardsOf } from "../../table/state/game";
import { Icon } from "../../ui/Icon";
import { FEATURE_ICONS } from "./emblems";
import { followed } from "./explorers";
import { COMPASS, roomAt } from "./map/geometry";
import { turned } from "./turning";
import { chosen } from "./walking";
import { measureOf } from "./words";

/** The room that is being laid, or was clicked, or else the one that the player is in. */
export function RoomCard({ board }: { board: DungeonBoard }) {
  const clicked = roomAt(board.rooms, chosen.value ?? undefined);
  const room = turned(board) ?? clicked ?? roomAt(board.rooms, followed(board)?.square);
  if (!room) return null;
  const locked = room.doors.filter(({ lock }) => lock);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text is scrolled by the keys
    <section class="room-card" aria-label="The room" tabIndex={0}>
      <h2>{room.name}</h2>
      <small>{measureOf(room)}</small>
      {room.text && (
        <p>
          <Symbols text={room.text} />
        </p>
      )}
      {room.features.map(({ kind, name, text, spent }, at) => (
        <p key={at} data-spent={spent}>
          <Icon of={FEATURE_ICONS[kind]} /> <b>{name}.</b> <Symbols text={text} />
        </p>
      ))}
      {locked.map(({ side, lock }) => (
        <p key={side}>
          <Icon of={padlock} /> The {COMPASS[side]} door needs {lock}.
        </p>
      ))}
      {room.things.map((name) => (
        <p key={name}>
          <Icon of={key} /> <b>{name}</b> can be picked up.
        </p>
      ))}
      {room.unlooted && (
        <p>
          <Icon of={chest} /> Not yet looted.
        </p>
      )}
      {cardsOf(room.lying).map((card) => (
        <p key={card.id}>
          <Icon of={knapsack} /> <Mention card={card} /> lies here.
        </p>
      ))}
      {room.scene && <p class="room-scene">{room.scene}</p>}
    </section>
  );
}

import poison from "icon:poison-bottle";
import type { PlayerView } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { Pointed } from "../people/Pointed";
import { click, markOf } from "../state/clicks";
import { Floats } from "../story/Floats";
import { SPOKEN_MARKS } from "./Piece";

const LOW = 5;

/** The life total of one player, or of a team that shares it. A click chooses the player. */
export function Life({ players }: { players: readonly PlayerView[] }) {
  const player = players.find(({ seat }) => markOf(seat)) ?? players[0];
  if (!player || player.life === null) return null;
  const seats = players.map(({ seat }) => seat);
  const mark = markOf(player.seat);
  return (
    <button
      type="button"
      class="life"
      data-ids={seats.join(" ")}
      data-mark={mark}
      data-low={player.life <= LOW}
      onClick={() => click(player.seat)}
    >
      <span class="spoken">{players.map(({ name }) => name).join(" and ")}: </span>
      <strong key={player.life}>{player.life}</strong>
      <small>life</small>
      {player.poison > 0 && (
        <span class="poison">
          <Icon of={poison} />
          {player.poison}
          <span class="spoken"> poison</span>
        </span>
      )}
      {mark && <span class="spoken">, {SPOKEN_MARKS[mark]}</span>}
      <Floats ids={seats} />
      <Pointed ids={seats} />
    </button>
  );
}

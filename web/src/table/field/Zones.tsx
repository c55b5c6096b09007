import crown from "icon:crown";
import ghost from "icon:ghost";
import hand from "icon:poker-hand";
import portal from "icon:portal";
import library from "icon:stack";
import tombstone from "icon:tombstone";
import emblem from "icon:wax-seal";
import { useEffect, useState } from "preact/hooks";
import { WholeCard } from "../../cards/WholeCard";
import type { PlayerView } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { type Drawing, Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import { markOf } from "../state/clicks";
import { waiting } from "../state/connection";
import { offered } from "../state/draft";
import { cardsOf, nearSide } from "../state/game";
import { Piece } from "./Piece";

function Tally({ name, icon, size }: { name: string; icon: Drawing; size: number }) {
  const label = `${name}: ${count(size, "card")}`;
  return (
    <span class="zone" role="img" aria-label={label} title={label}>
      <Icon of={icon} />
      {size}
    </span>
  );
}

interface ZoneProps {
  name: string;
  icon: Drawing;
  ids: readonly number[];
  /** How many cards it holds, if the viewer knows only some. */
  size?: number;
  /** Says where a card lies, by its place among those shown. */
  where?: (place: number) => string;
}

function OpenZone({ name, icon, ids, size = ids.length, where }: ZoneProps) {
  const [open, setOpen] = useState(false);
  const acting = waiting.value || offered.value !== null;
  useEffect(() => {
    if (acting) setOpen(false);
  }, [acting]);
  const label = `${name}: ${count(size, "card")}`;
  return (
    <>
      <button
        type="button"
        class="zone"
        aria-label={label}
        title={label}
        data-mark={ids.map(markOf).find((mark) => mark === "playable" || mark === "target")}
        onClick={() => setOpen(true)}
      >
        <Icon of={icon} />
        {size}
        {size > ids.length && <small>({ids.length} seen)</small>}
      </button>
      {open && (
        <Dialog title={name} class="wide" onClose={() => setOpen(false)}>
          {ids.length === 0 && <p>There is nothing here.</p>}
          <div class="card-grid">
            {cardsOf(ids.toReversed()).map((card, place) => (
              <Piece key={card.id} card={card}>
                {where && <span class="whereabouts">{where(place)}</span>}
                <WholeCard card={card} />
              </Piece>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** `shown` are cards of the command zone that the ground lays out by itself. */
function HiddenZones({ player }: { player: PlayerView }) {
  const known = player.library.toReversed();
  const depth = (place: number) => {
    if (place >= player.known_on_top) return "Further down";
    return place === 0 ? "On top" : `${place + 1} from the top`;
  };
  return (
    <>
      {player.hand.length > 0 && !nearSide.value?.players.includes(player) ? (
        <OpenZone name="Hand" icon={hand} ids={player.hand} size={player.hand_size} />
      ) : (
        <Tally name="Hand" icon={hand} size={player.hand_size} />
      )}
      {known.length > 0 ? (
        <OpenZone
          name="Library"
          icon={library}
          ids={known}
          size={player.library_size}
          where={depth}
        />
      ) : (
        <Tally name="Library" icon={library} size={player.library_size} />
      )}
    </>
  );
}

export function Zones({ player, shown = [] }: { player: PlayerView; shown?: readonly number[] }) {
  const command = player.command.filter((id) => !shown.includes(id));
  return (
    <div class="zones">
      {player.on_paper ? <span class="standing">paper</span> : <HiddenZones player={player} />}
      <OpenZone name="Graveyard" icon={tombstone} ids={player.graveyard} />
      {player.exile.length > 0 && <OpenZone name="Exile" icon={portal} ids={player.exile} />}
      {command.length > 0 && (
        <OpenZone name="Emblems and command zone" icon={emblem} ids={command} />
      )}
      {player.phased_out.length > 0 && (
        <OpenZone name="Phased out" icon={ghost} ids={player.phased_out} />
      )}
      {player.titles.map((title) => (
        <span key={title} class="standing">
          {title === "monarch" && <Icon of={crown} />} {title}
        </span>
      ))}
      {Object.entries(player.counters).map(([kind, amount]) => (
        <span key={kind} class="standing">
          {kind} {amount}
        </span>
      ))}
    </div>
  );
}

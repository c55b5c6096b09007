import crown from "icon:crown";
import hand from "icon:poker-hand";
import portal from "icon:portal";
import library from "icon:stack";
import tombstone from "icon:tombstone";
import { useEffect, useState } from "preact/hooks";
import { CardFace } from "../../cards/CardFace";
import type { PlayerView } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { type Drawing, Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import { markOf } from "../state/clicks";
import { waiting } from "../state/connection";
import { offered } from "../state/draft";
import { cardsOf } from "../state/game";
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

function OpenZone({ name, icon, ids }: { name: string; icon: Drawing; ids: readonly number[] }) {
  const [open, setOpen] = useState(false);
  const acting = waiting.value || offered.value !== null;
  useEffect(() => {
    if (acting) setOpen(false);
  }, [acting]);
  const label = `${name}: ${count(ids.length, "card")}`;
  return (
    <>
      <button
        type="button"
        class="zone"
        aria-label={label}
        title={label}
        data-mark={ids.map(markOf).find((mark) => mark === "playable")}
        onClick={() => setOpen(true)}
      >
        <Icon of={icon} />
        {ids.length}
      </button>
      {open && (
        <Dialog title={name} class="wide" onClose={() => setOpen(false)}>
          {ids.length === 0 && <p>There is nothing here.</p>}
          <div class="card-grid">
            {cardsOf(ids.toReversed()).map((card) => (
              <Piece key={card.id} card={card}>
                <CardFace card={card} />
              </Piece>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Zones({ player }: { player: PlayerView }) {
  return (
    <div class="zones">
      <Tally name="Hand" icon={hand} size={player.hand_size} />
      <Tally name="Library" icon={library} size={player.library_size} />
      <OpenZone name="Graveyard" icon={tombstone} ids={player.graveyard} />
      {player.exile.length > 0 && <OpenZone name="Exile" icon={portal} ids={player.exile} />}
      {player.command.length > 0 && (
        <OpenZone name="Command zone" icon={crown} ids={player.command} />
      )}
    </div>
  );
}

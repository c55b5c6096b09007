import chest from "icon:locked-chest";
import { useEffect, useRef, useState } from "preact/hooks";
import { Prize } from "../../series/Prize";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import type { Season } from "../season";

const MOST_ABREAST = 5;

interface Props {
  season: Season;
  seat: number;
  cards: readonly string[];
  onClose: () => void;
}

/** Cards from the stack, opened like a pack. They are in the pool already. */
export function BundleDialog({ season, seat, cards, onClose }: Props) {
  const [sealed, setSealed] = useState(cards.length > 1);
  const [turned, setTurned] = useState<readonly number[]>([]);
  const hidden = turned.length < cards.length;
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus(), [sealed, hidden]);
  const turnAll = cards.length > 1 ? "Turn them all" : "Turn it over";
  const whom = season.isYou(seat) ? "you" : season.nameOf(seat);
  return (
    <Dialog
      title={`${count(cards.length, "card")} for ${whom}`}
      class="loot bundle"
      onClose={onClose}
    >
      <div class="reward">
        {sealed ? (
          <button ref={next} type="button" class="wrapper" onClick={() => setSealed(false)}>
            <Icon of={chest} />
            <span>Open</span>
          </button>
        ) : (
          <>
            <ul class="prizes" style={{ "--prizes": Math.min(cards.length, MOST_ABREAST) }}>
              {cards.map((name, at) => (
                <Prize
                  key={at}
                  loot={season.card(name)}
                  place={at}
                  faceDown={!turned.includes(at)}
                  onPress={() => setTurned([...turned, at])}
                />
              ))}
            </ul>
            <div class="loot-onward">
              <button
                ref={next}
                type="button"
                class={hidden ? "button large" : "button primary large"}
                onClick={() => (hidden ? setTurned([...cards.keys()]) : onClose())}
              >
                {hidden ? turnAll : "Add to the pool"}
              </button>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}

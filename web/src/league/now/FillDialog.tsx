import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import { inspectable } from "../../cards/inspection";
import { hasType, spokenText } from "../../cards/looks";
import { Symbols } from "../../cards/Symbols";
import { WholeCard } from "../../cards/WholeCard";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { count } from "../../ui/words";
import type { Season } from "../season";

interface Props {
  season: Season;
  seat: number;
  onClose: () => void;
}

export function FillDialog({ season, seat, onClose }: Props) {
  const { gap, sideboard, new: fresh } = season.holding(seat);
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const { run, busy, error } = useAction();
  const copies = (names: readonly string[], name: string) => names.filter((e) => e === name).length;
  const spare = [...new Set(sideboard.toReversed())].filter(
    (name) => copies(sideboard, name) > copies(chosen, name),
  );
  const lands = Object.values(season.cards).filter(({ card }) => hasType(card, "Basic"));
  const fill = (cards: readonly string[]) =>
    busy || run(() => season.deeds.fill(seat, cards).then(onClose));
  const add = (name: string) =>
    chosen.length + 1 < gap ? setChosen([...chosen, name]) : fill([...chosen, name]);
  return (
    <Dialog title={`Add ${count(gap - chosen.length, "card")}`} class="wide" onClose={onClose}>
      <p>
        Until the shop opens, a deck may only be filled up to 40 cards.
        {chosen.length > 0 && ` So far: ${chosen.join(", ")}.`}
      </p>
      <div class="button-row fill-lands">
        {lands.map(({ card }) => (
          <button key={card.name} type="button" class="button" onClick={() => add(card.name)}>
            <span aria-hidden="true">
              <Symbols text={`{${card.colors}}`} />
            </span>
            {card.name}
          </button>
        ))}
        <button type="button" class="button primary" onClick={() => fill([])}>
          Choose for me
        </button>
      </div>
      <Failure text={error} />
      <div class="spread">
        {spare.map((name) => (
          <button
            key={name}
            type="button"
            class="piece"
            aria-description={spokenText(season.card(name).card)}
            {...inspectable(season.card(name).card)}
            onClick={() => add(name)}
          >
            <span class="spoken">{name}</span>
            <WholeCard card={season.card(name).card} />
            {fresh.includes(name) && <span class="new-mark">New</span>}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

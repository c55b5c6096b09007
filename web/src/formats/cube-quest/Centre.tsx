import coins from "icon:two-coins";
import { Art } from "../../cards/Art";
import { frameOf } from "../../cards/looks";
import { Mention } from "../../cards/Mention";
import type { Ante, AnteBoard } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { DuelCentre } from "../duel/Centre";
import "./ante.css";

function Stake({ ante: { card, owner }, taker }: { ante: Ante; taker: string }) {
  return (
    <Mention card={card} class="stake">
      <span data-frame={frameOf(card)}>
        <Art card={card} />
      </span>
      <span>
        <small>{taker ? `To ${taker}` : `${owner}'s ante`}</small>
        <strong aria-hidden="true">{card.name}</strong>
      </span>
    </Mention>
  );
}

/** The ante, between the two battlefields. */
export function AnteCentre({ board: { cards, gold, taker } }: { board: AnteBoard }) {
  if (cards.length === 0 && !gold) return <DuelCentre />;
  return (
    <section class="ante ruled" aria-label="The ante">
      {cards
        .toSorted((a, b) => Number(b.near) - Number(a.near))
        .map((ante) => (
          <Stake key={ante.owner} ante={ante} taker={taker} />
        ))}
      {gold > 0 && (
        <p class="ante-gold">
          <Icon of={coins} /> {gold}
          <span class="spoken"> gold</span>
        </p>
      )}
    </section>
  );
}

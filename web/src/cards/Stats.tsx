import type { CardView } from "../protocol";

function Figure({ now, printed }: { now: number; printed: number | null }) {
  if (printed === null || now === printed) return <span>{now}</span>;
  return <span data-change={now > printed ? "up" : "down"}>{now}</span>;
}

/** Power, toughness and any Health, each marked if it differs from the printed one; or loyalty. */
export function Stats({ card }: { card: CardView }) {
  if (card.power === null || card.toughness === null) {
    if (card.starred) return <span class="stats resting">{card.starred}</span>;
    return card.loyalty === null ? null : <span class="stats loyalty">{card.loyalty}</span>;
  }
  if (card.starred) return <span class="stats">{card.starred}</span>;
  return (
    <span class="stats">
      <Figure now={card.power} printed={card.printed_power} />/
      <Figure now={card.toughness} printed={card.printed_toughness} />
      {card.health !== null && (
        <span class="health">
          /<Figure now={card.health} printed={card.full_health} />
        </span>
      )}
    </span>
  );
}

import { CardFace } from "../../cards/CardFace";
import { hasType } from "../../cards/looks";
import type { CardView } from "../../protocol";
import { shownPlayer } from "../state/draft";
import { cardsOf, prompt } from "../state/game";
import { Piece } from "./Piece";
import "./hand.css";

export function landsFirst(cards: readonly CardView[]): CardView[] {
  return cards.toSorted((a, b) => Number(hasType(b, "Land")) - Number(hasType(a, "Land")));
}

export function Hand() {
  const player = shownPlayer.value;
  if (!player) return null;
  const cards = prompt.value?.kind === "mulligan" ? [] : landsFirst(cardsOf(player.hand));
  return (
    <section class="hand" aria-label={`Hand of ${player.name}`} style={{ "--cards": cards.length }}>
      {cards.map((card, at) => (
        <div key={card.id} class="hand-slot" style={{ "--place": at - (cards.length - 1) / 2 }}>
          <Piece card={card}>
            <CardFace card={card} />
          </Piece>
        </div>
      ))}
    </section>
  );
}

import { CardFace } from "../../cards/CardFace";
import { hasType } from "../../cards/looks";
import { Mention } from "../../cards/Mention";
import type { CardView, PlayerView } from "../../protocol";
import { playsOf } from "../state/clicks";
import { me } from "../state/company";
import { byHand, shownPlayer } from "../state/draft";
import { cardsOf, nearSide, players, prompt, view, zoneOf } from "../state/game";
import { Piece } from "./Piece";
import "./hand.css";

export function landsFirst(cards: readonly CardView[]): CardView[] {
  return cards.toSorted((a, b) => Number(hasType(b, "Land")) - Number(hasType(a, "Land")));
}

const CARDS_AHEAD = 7;

/** A game master has no hand, and sees the top of the deck in its place. */
function NextCards({ cards }: { cards: readonly CardView[] }) {
  return (
    <section class="hand" aria-label="The top of the deck" style={{ "--cards": cards.length }}>
      <h2>Next in the deck</h2>
      {cards.map((card, at) => (
        <div key={at} class="hand-slot" style={{ "--place": 0 }}>
          <Mention card={card} class="piece">
            <CardFace card={card} />
          </Mention>
        </div>
      ))}
    </section>
  );
}

/** A card that can be played from a graveyard, from exile or the like lies beside the hand. */
function playableElsewhere(player: PlayerView): number[] {
  const asked = prompt.value;
  if (asked?.kind !== "priority" || byHand.value) return [];
  const mates = nearSide.value?.players.filter((mate) => mate !== player) ?? [];
  const away = players.value
    .filter((other) => !mates.includes(other))
    .flatMap(({ graveyard, exile, command, library }) => [graveyard, exile, command, library]);
  return away.flat().filter((id) => playsOf(asked, id).length > 0);
}

export function Hand() {
  const player = shownPlayer.value;
  const ahead = view.value?.ahead.slice(0, CARDS_AHEAD) ?? [];
  if (player?.life === null && ahead.length > 0) return <NextCards cards={ahead} />;
  if (!player || !me.value?.seats.length) return null;
  const held = prompt.value?.kind === "mulligan" ? [] : landsFirst(cardsOf(player.hand));
  const cards = [...held, ...cardsOf(playableElsewhere(player))];
  return (
    <section class="hand" aria-label={`Hand of ${player.name}`} style={{ "--cards": cards.length }}>
      {cards.map((card, at) => (
        <div key={card.id} class="hand-slot" style={{ "--place": at - (cards.length - 1) / 2 }}>
          <Piece card={card}>
            <CardFace card={card} />
            {at >= held.length && <span class="whereabouts">{zoneOf(card.id)}</span>}
          </Piece>
        </div>
      ))}
    </section>
  );
}

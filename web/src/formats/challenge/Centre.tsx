import hydra from "icon:hydra";
import orc from "icon:orc-head";
import { Mention } from "../../cards/Mention";
import type { CardView, ChallengeBoard } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { count } from "../../ui/words";
import "./challenge.css";

function outlook({ asleep, due }: ChallengeBoard): string {
  if (asleep > 0) return `Sleeps for ${count(asleep, "more turn")}`;
  return due > 0 ? `Turns up ${count(due, "card")} next` : "Its deck is spent";
}

function Cards({ label, cards }: { label: string; cards: readonly CardView[] }) {
  if (cards.length === 0) return null;
  return (
    <p>
      <small>{label}</small>
      {cards.map((card, at) => (
        <Mention key={at} card={card} />
      ))}
    </p>
  );
}

export function ChallengeCentre({ board }: { board: ChallengeBoard }) {
  const isHydra = board.style === "hydra";
  return (
    <section class="challenge" aria-label={board.title}>
      <p class="challenge-name">
        <Icon of={isHydra ? hydra : orc} />
        {isHydra ? count(board.heads, "head") : "The horde"}
      </p>
      <div class="challenge-deck">
        <progress max={board.cards_total} value={board.cards_left} aria-label="Its deck" />
        <p>
          <span>{count(board.cards_left, "card")} left</span>
          <strong>{outlook(board)}</strong>
        </p>
      </div>
      <div class="challenge-cards">
        <Cards label="Your ante" cards={board.ante} />
        <Cards label="Turned up" cards={board.revealed} />
      </div>
    </section>
  );
}

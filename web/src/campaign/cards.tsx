import { Fragment } from "preact";
import { Mention } from "../cards/Mention";
import { Symbols } from "../cards/Symbols";
import { WholeCard } from "../cards/WholeCard";
import type { Copies, LootCard, StoryInfo } from "../protocol";

/** The server sends every card that it names. */
export const cardIn = (story: StoryInfo, name: string) => story.cards[name] as LootCard;

export function CardNames({ story, names }: { story: StoryInfo; names: readonly string[] }) {
  return (
    <>
      {names.map((name, at) => (
        <Fragment key={at}>
          {at > 0 && " · "}
          <Mention card={cardIn(story, name).card} />
        </Fragment>
      ))}
    </>
  );
}

export function CardList({ story, cards }: { story: StoryInfo; cards: readonly Copies[] }) {
  return (
    <ul class="card-list">
      {cards.map(({ name, count }) => (
        <li key={name}>
          <span class="muted">{count}</span>
          <Mention card={cardIn(story, name).card} />
          <span>
            <Symbols text={cardIn(story, name).card.mana_cost} />
          </span>
        </li>
      ))}
    </ul>
  );
}

export function ShownCard({ story, name }: { story: StoryInfo; name: string }) {
  const { card } = cardIn(story, name);
  return (
    <Mention card={card} class="piece">
      <WholeCard card={card} />
    </Mention>
  );
}

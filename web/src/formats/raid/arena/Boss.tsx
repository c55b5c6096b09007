import { Mention } from "../../../cards/Mention";
import { Symbols } from "../../../cards/Symbols";
import { Tile } from "../../../cards/Tile";
import type { CardView, ComingBoss, FightingBoss } from "../../../protocol";
import { Permanent } from "../../../table/field/Permanent";
import type { Pile } from "../../../table/field/piles";
import { attacks } from "../../../table/state/draft";
import { cardsOf } from "../../../table/state/game";
import { HitPoints } from "./HitPoints";

/** What a card does, without the keyword that only gives its place in the raid (R6, R15). */
export function deedsOf(card: CardView): string[] {
  return card.text.split("\n").filter((line) => !/^[^.:,]+ \d+[a-z]?$/.test(line));
}

/** What a first boss says of the pre-raid has been carried out before anyone reads it (R17). */
const SPENT = /^(The pre-raid|The raiders choose the length|There is no pre-raid)/;

function Words({ card }: { card: CardView }) {
  const lines = deedsOf(card).filter((line) => !SPENT.test(line));
  return (
    <p class="boss-text">
      {lines.map((line) => (
        <span key={line}>
          <Symbols text={line} />
        </span>
      ))}
    </p>
  );
}

/** What the boss does to creatures that fight it now. A blocker is hurt though it is tapped. */
function stance({ tapped, power }: CardView, attacking: boolean): string {
  if (attacking) return `Attacks for ${power}`;
  return tapped ? "Tapped: does not strike back" : `Strikes back for ${power}`;
}

export function Boss({ boss, pile }: { boss: FightingBoss; pile: Pile }) {
  const { card } = pile;
  const attackers = cardsOf(attacks.value.flatMap(([own, at]) => (at === boss.id ? own : [])));
  const incoming = attackers.reduce((sum, { power }) => sum + Math.max(0, power ?? 0), 0);
  const attacking = attacks.value.some(([own]) => own === boss.id);
  return (
    <article class="raid-boss" aria-label={card.name}>
      <Permanent pile={pile} />
      <div class="boss-facts">
        <h2>
          <span>{card.name}</span>
          <small data-armed={attacking || !card.tapped}>{stance(card, attacking)}</small>
        </h2>
        <HitPoints name={card.name} left={boss.hit_points} {...boss} incoming={incoming} />
        <Words card={card} />
      </div>
    </article>
  );
}

/** The first boss, as it will be once the pre-raid is over. */
export function WaitingBoss({ boss: { card, power, hit_points } }: { boss: ComingBoss }) {
  return (
    <article class="raid-boss" aria-label={card.name} data-waiting>
      <div class="slot">
        <Mention card={card} class="piece">
          <Tile card={{ ...card, power, toughness: hit_points }} />
        </Mention>
      </div>
      <div class="boss-facts">
        <h2>
          <span>{card.name}</span>
          <small>Comes after the pre-raid</small>
        </h2>
        <HitPoints name={card.name} left={hit_points} most={hit_points} share={hit_points} />
        <Words card={card} />
      </div>
    </article>
  );
}

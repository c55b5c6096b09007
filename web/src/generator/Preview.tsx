import { go, links } from "../app/route";
import { useAction } from "../app/useAction";
import { CardFace } from "../cards/CardFace";
import { Mention } from "../cards/Mention";
import type { Commission, DungeonCard, MadeEncounter } from "../protocol";
import { Failure } from "../ui/Failure";
import { generatorApi } from "./api";

const GROUPS: Record<string, readonly DungeonCard["part"][]> = {
  Monsters: ["mini-boss", "creature"],
  "Spells, treasure and lands": ["spell", "land"],
};

function Cards({ title, cards }: { title: string; cards: readonly DungeonCard[] }) {
  if (!cards.length) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul class="generator-cards">
        {cards.map(({ card, copies, part }) => (
          <li key={card.name}>
            <Mention card={card} class="piece">
              <CardFace card={card} />
            </Mention>
            {part === "mini-boss" ? "Mini-boss" : `× ${copies}`}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Preview({ commission, made }: { commission: Commission; made: MadeEncounter }) {
  const { id, order } = commission;
  const { run, busy, error } = useAction();
  const figures = {
    "Won by bots": `${Math.round((100 * made.wins) / made.games)}%`,
    Rooms: made.rooms,
    "Cards a room": made.room_size,
    "Party life": made.life,
  };

  async function play() {
    const { adventure } = await generatorApi.save(id);
    go(`${links.setup("encounter")}/${adventure}/${order.players}`);
  }

  return (
    <div class="generator-preview">
      <header>
        <Mention card={made.boss} class="piece">
          <CardFace card={made.boss} />
        </Mention>
        <div class="generator-title">
          <h2 tabIndex={-1}>{made.title}</h2>
          <p>{made.blurb}</p>
        </div>
        <dl>
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <div class="generator-actions">
          <button type="button" class="button primary" disabled={busy} onClick={() => run(play)}>
            Play it
          </button>
          <button type="button" class="button" onClick={() => run(() => generatorApi.download(id))}>
            Download
          </button>
        </div>
      </header>
      <Failure text={error} />
      <Failure text={made.shortfall} />
      <ul class="generator-notes">
        <li>
          Bots won {made.wins} of {made.games} trial games. The seed is {order.seed}.
        </li>
        {made.notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {Object.entries(GROUPS).map(([title, parts]) => (
        <Cards
          key={title}
          title={title}
          cards={parts.flatMap((part) => made.cards.filter((each) => each.part === part))}
        />
      ))}
    </div>
  );
}

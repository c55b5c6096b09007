import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../app/api";
import { DeckPicker } from "../builder/picker/DeckPicker";
import { CardFace } from "../cards/CardFace";
import { Mention } from "../cards/Mention";
import type { DeckAsDungeon, DeckChoice } from "../protocol";
import { Failure } from "../ui/Failure";
import { generatorApi } from "./api";

interface Props {
  deck: DeckChoice;
  boss: string;
  onDeck: (deck: DeckChoice) => void;
  onBoss: (name: string) => void;
}

export function DeckSource({ deck, boss, onDeck, onBoss }: Props) {
  const [seen, setSeen] = useState<{ dungeon?: DeckAsDungeon; error?: string }>({});

  useEffect(() => {
    setSeen({});
    // A list that is still text is being typed. The picker reads it, and says what is wrong.
    if (!deck.deck && typeof deck.deck_list === "string") return;
    let wanted = true;
    generatorApi.lookAt(deck).then(
      (dungeon) => wanted && setSeen({ dungeon }),
      (error) => wanted && setSeen({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [deck]);

  function choose(chosen: DeckChoice) {
    onBoss("");
    onDeck(chosen);
  }

  const { dungeon, error } = seen;
  const leader = dungeon?.bosses.find(({ name }) => name === boss) ?? dungeon?.bosses[0];
  return (
    <>
      <DeckPicker format="" suggested={[]} value={deck} onChange={choose} />
      <Failure text={error} />
      {dungeon && leader && (
        <div class="generator-conversion">
          <Mention card={leader} class="piece">
            <CardFace card={leader} />
          </Mention>
          <div>
            <label>
              Boss
              <select value={leader.name} onChange={(event) => onBoss(event.currentTarget.value)}>
                {dungeon.bosses.map(({ name }, at) => (
                  <option key={name} value={name}>
                    {at ? name : `${name} (suggested)`}
                  </option>
                ))}
              </select>
            </label>
            <p>
              {dungeon.dead.length
                ? "Left out, as of no use to a dungeon:"
                : "A dungeon can use all of these cards."}
            </p>
            <ul>
              {dungeon.dead.map(({ card, reason }) => (
                <li key={card.name}>
                  <Mention card={card} />: {reason}.
                </li>
              ))}
            </ul>
            {dungeon.assisted.length > 0 && (
              <p>Assisted creatures stay in, and do only what is understood of their text.</p>
            )}
          </div>
        </div>
      )}
    </>
  );
}

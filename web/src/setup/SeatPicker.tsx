import quill from "icon:quill-ink";
import { useId, useState } from "preact/hooks";
import { Art } from "../cards/Art";
import { hasType } from "../cards/looks";
import type { DeckInfo, NewSeat } from "../protocol";
import { Icon } from "../ui/Icon";
import { Segments } from "../ui/Segments";
import { DeckDialog } from "./DeckDialog";

interface Props {
  title: string;
  seat: NewSeat;
  decks: readonly DeckInfo[];
  companion: boolean;
  onChange: (seat: NewSeat) => void;
  onRemove: () => void;
}

function Portrait({ deck }: { deck: DeckInfo }) {
  const line = deck.cards.find(({ card }) => hasType(card, "Creature")) ?? deck.cards[0];
  return line ? <Art card={line.card} /> : null;
}

export function SeatPicker({ title, seat, decks, companion, onChange, onRemove }: Props) {
  const group = useId();
  const [looking, setLooking] = useState(false);
  const chosen = decks.find(({ id }) => id === seat.deck);
  const radio = (deck: string) => (
    <input
      type="radio"
      name={group}
      checked={seat.deck === deck}
      onChange={() => onChange({ ...seat, deck })}
    />
  );
  return (
    <section class="panel seat-picker" aria-label={title}>
      <div class="seat-picker-head">
        <h2>{title}</h2>
        {companion && (
          <>
            <Segments
              label="Played by"
              options={{ bot: "A bot", you: "Me" }}
              value={seat.played_by}
              onChange={(played_by) => onChange({ ...seat, played_by })}
            />
            <button
              type="button"
              class="button quiet close"
              aria-label={`Remove ${title}`}
              onClick={onRemove}
            >
              ×
            </button>
          </>
        )}
      </div>
      <div class="deck-choices" role="radiogroup" aria-label="Deck">
        {decks.map((deck) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: `radio` makes the control
          <label key={deck.id} class="deck-choice">
            {radio(deck.id)}
            <Portrait deck={deck} />
            {deck.title}
          </label>
        ))}
        {/* biome-ignore lint/a11y/noLabelWithoutControl: `radio` makes the control */}
        <label class="deck-choice">
          {radio("")}
          <span class="art" data-frame="c">
            <Icon of={quill} />
          </span>
          Paste a list
        </label>
      </div>
      {chosen ? (
        <p>
          {chosen.description}{" "}
          <button type="button" class="link" onClick={() => setLooking(true)}>
            See its cards
          </button>
        </p>
      ) : (
        <textarea
          aria-label="Deck list"
          placeholder={"4 Shock\n20 Mountain"}
          rows={6}
          required
          spellcheck={false}
          value={seat.deck_list}
          onInput={(event) => onChange({ ...seat, deck_list: event.currentTarget.value })}
        />
      )}
      {looking && chosen && <DeckDialog deck={chosen} onClose={() => setLooking(false)} />}
    </section>
  );
}

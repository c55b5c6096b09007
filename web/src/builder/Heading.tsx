import { useRef } from "preact/hooks";
import type { DeckFormat } from "../protocol";
import type { Bench } from "./state/bench";
import { LONGEST_TITLE } from "./state/lists";

interface Props {
  bench: Bench;
  formats: readonly DeckFormat[];
  fixed: boolean;
}

export function Heading({ bench: { deck, draft }, formats, fixed }: Props) {
  const naming = useRef(false);
  if (fixed) return <h2 class="builder-title">{deck.title}</h2>;
  return (
    <>
      <input
        class="builder-title"
        aria-label="Deck name"
        placeholder="Name your deck"
        maxLength={LONGEST_TITLE}
        value={deck.title}
        onFocus={() => {
          naming.current = false;
        }}
        onInput={(event) => {
          draft[naming.current ? "amend" : "change"]({ ...deck, title: event.currentTarget.value });
          naming.current = true;
        }}
      />
      <select
        aria-label="Format"
        value={deck.format}
        onChange={(event) => draft.change({ ...deck, format: event.currentTarget.value })}
      >
        <option value="">Any format</option>
        {formats.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </>
  );
}

import { useMemo } from "preact/hooks";
import { inspectable } from "../../cards/inspection";
import { spokenText } from "../../cards/looks";
import { WholeCard } from "../../cards/WholeCard";
import type { CardFacts } from "../../protocol";
import { AssistedMark } from "../deck/AssistedMark";
import type { Bench } from "../state/bench";
import { onKeys } from "../state/keys";
import { ALL_PARTS, copiesOf, linesOf, type Part } from "../state/lists";

interface Props {
  bench: Bench;
  card: CardFacts;
  part: Part;
  first: boolean;
}

export function Result({ bench, card, part, first }: Props) {
  const { deck, owned, collection } = bench;
  const face = useMemo(() => <WholeCard card={card.card} />, [card]);
  const used = copiesOf(linesOf(deck), card.name);
  const limit = card.free ? undefined : owned?.get(card.name);
  const add = () => bench.add(card, part);
  const remove = () => {
    const from = [part, ...ALL_PARTS].find((one) => copiesOf(deck[one], card.name));
    if (from) bench.remove(card.name, from);
  };
  const tally = limit ? `${used} of ${limit}` : used > 0 && `×${used}`;
  return (
    <li class="result" data-used={used > 0} data-spent={!!limit && used >= limit}>
      <button
        type="button"
        class="piece"
        data-stop
        tabIndex={first ? 0 : -1}
        aria-description={`${spokenText(card.card)}. ${tally || "None"} used.`}
        {...inspectable(card.card)}
        onClick={add}
        onContextMenu={(event) => {
          event.preventDefault();
          if (event.button === 2) remove();
        }}
        onKeyDown={onKeys({
          "+": add,
          "=": add,
          "-": remove,
          delete: remove,
          backspace: remove,
          s: () => bench.add(card, "sideboard"),
          c: bench.hasCommander && (() => bench.add(card, "commander")),
        })}
      >
        <span class="spoken">Add {card.name}</span>
        {face}
      </button>
      <span class="result-foot">
        {collection?.fresh?.includes(card.name) && <span class="fresh">New</span>}
        <AssistedMark card={card.card} />
        <span class="result-tally">{tally || (owned && card.free && "Free")}</span>
        {used > 0 && (
          <button
            type="button"
            class="step"
            tabIndex={-1}
            aria-label={`Take out ${card.name}`}
            onClick={remove}
          >
            −
          </button>
        )}
      </span>
    </li>
  );
}

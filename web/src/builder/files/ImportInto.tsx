import type { Decklist } from "../../protocol";
import type { Bench } from "../state/bench";
import { joined, linesOf } from "../state/lists";
import { ImportDialog } from "./ImportDialog";

interface Props {
  bench: Bench;
  fixed: boolean;
  source: File | string;
  onClose: () => void;
}

/** Brings a list into the deck that is being built. */
export function ImportInto({ bench: { deck, change }, fixed, source, onClose }: Props) {
  function replace(list: Decklist) {
    const { title, format, definitions } = joined(deck, list);
    const named = fixed
      ? { title, format }
      : { title: title || list.title, format: format || list.format };
    change({ ...list, ...named, definitions }, "The list is imported.");
  }

  const add = (list: Decklist) => change(joined(deck, list), "The list is added.");
  const uses: Record<string, typeof add> = linesOf(deck).length
    ? { "Add to this deck": add, "Replace this deck": replace }
    : { Import: replace };
  return <ImportDialog title="Import a list" source={source} uses={uses} onClose={onClose} />;
}

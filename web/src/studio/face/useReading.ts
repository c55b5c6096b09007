import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../app/api";
import type { FaceReading, FaceSketch } from "../../protocol";
import { studioApi } from "../api";
import type { Table } from "../editor/values";
import { textOf } from "../form/Input";
import type { Slot } from "../form/slot";

type Sketch = Omit<FaceSketch, "advise">;

const DRAW_MS = 60;
const ADVISE_MS = 450;

export const hasUnread = ({ lines }: FaceReading) =>
  lines.some((line) => line.some(({ reading }) => reading !== "read"));

/** How the server reads a table's `rules` text: at once the card, and after a pause the advice. */
export function useReading(table: Slot, rules?: Slot): { reading?: FaceReading; error?: string } {
  const [state, setState] = useState<{ reading?: FaceReading; error?: string; of?: string }>({});
  const text = textOf(rules?.value);
  const named = table.field.parts.some(({ key }) => key === "name");
  const keys = named ? (table.held as Table) : { name: rules?.field.label };
  const sketch = rules &&
    (named || text) && { table: keys, text, type_line: rules.field.type_line };
  const of = JSON.stringify(sketch);

  useEffect(() => {
    if (!sketch) return setState({});
    const stale = new AbortController();
    let timer = setTimeout(ask, DRAW_MS, false);
    async function ask(advise: boolean) {
      try {
        const reading = await studioApi.read({ ...(sketch as Sketch), advise }, stale.signal);
        if (stale.signal.aborted) return;
        setState({ reading, of });
        if (!advise && hasUnread(reading)) timer = setTimeout(ask, ADVISE_MS, true);
      } catch (error) {
        if (!stale.signal.aborted)
          setState(({ reading }) => ({ reading, error: messageOf(error) }));
      }
    }
    return () => {
      stale.abort();
      clearTimeout(timer);
    };
  }, [of]);

  // Advice replaces the whole text, so that for an older one must not be offered.
  const { reading, error } = state;
  return { reading: reading && (state.of === of ? reading : { ...reading, advice: null }), error };
}

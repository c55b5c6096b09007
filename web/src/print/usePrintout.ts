import { useEffect, useRef, useState } from "preact/hooks";
import { json, messageOf } from "../app/api";
import type { PrintOrder, Printout } from "../protocol";

/** The page for an order. While the next is being made, the last one stays, and is not `ready`. */
export function usePrintout(order: PrintOrder, before?: () => Promise<unknown>) {
  const wanted = JSON.stringify(order);
  const [state, setState] = useState<{ printout?: Printout; error?: string; of?: string }>({});
  const prepared = useRef<Promise<unknown> | undefined>(undefined);

  useEffect(() => {
    const stop = new AbortController();
    prepared.current ??= Promise.resolve(before?.());
    prepared.current
      .then(() => json<Printout>("POST", "printouts", order, stop.signal))
      .then(
        (printout) => setState({ printout, of: wanted }),
        (failure) =>
          stop.signal.aborted ||
          setState(({ printout }) => ({ printout, error: messageOf(failure) })),
      );
    return () => stop.abort();
  }, [wanted]);

  return { ...state, ready: state.of === wanted };
}

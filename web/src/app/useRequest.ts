import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./api";

/** Asks once when the component appears, and again on `reload`. */
export function useRequest<T>(ask: () => Promise<T>) {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  const reload = () => {
    ask().then(
      (value) => setState({ value }),
      (error) => setState({ error: messageOf(error) }),
    );
  };
  useEffect(reload, []);
  return { ...state, reload };
}

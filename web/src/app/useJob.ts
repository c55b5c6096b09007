import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./api";

const POLL_MS = 600;

/** Long work of the server's, followed until it ends. `job` is undefined until first known. */
export function useJob<T>(latest: () => Promise<T | null>, isUnderWay: (job: T) => boolean) {
  const [state, setState] = useState<{ job?: T | null; error?: string }>({});
  const working = Boolean(state.job && isUnderWay(state.job));

  useEffect(() => {
    const { job, error } = state;
    if (job !== undefined && !working) return;
    let wanted = true;
    const look = async () => {
      const next = await latest().then(
        (found) => ({ job: found }),
        (failure) => ({ job, error: messageOf(failure) }),
      );
      if (wanted) setState(next);
    };
    const timer = setTimeout(look, job || error ? POLL_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [state]);

  return { ...state, working, show: (job: T | null) => setState({ job }) };
}

import { useEffect, useState } from "preact/hooks";
import { ApiError, messageOf } from "../../app/api";
import type { Attendance } from "../../protocol";

const EVERY_MS = 1000;

interface State {
  attendance?: Attendance;
  error?: string;
  /** The status of a refusal that asking again will not change. */
  refused?: number;
}

/** Who is at a table. It is asked again each second, until the answer is `settled`. */
export function useAttendance(ask: () => Promise<Attendance>, settled = (_: Attendance) => false) {
  const [state, setState] = useState<State>({});
  const [round, setRound] = useState(0);
  const refresh = () => setRound((before) => before + 1);
  useEffect(() => {
    let timer = 0;
    let current = true;
    ask().then(
      (attendance) => {
        if (!current) return;
        setState({ attendance });
        if (!settled(attendance)) timer = setTimeout(refresh, EVERY_MS);
      },
      (failure) => {
        if (!current) return;
        const status = failure instanceof ApiError ? failure.status : 0;
        const error = messageOf(failure);
        if ([400, 403, 404].includes(status)) return setState({ error, refused: status });
        setState(({ attendance }) => ({ attendance, error }));
        timer = setTimeout(refresh, EVERY_MS);
      },
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [round]);
  return { ...state, refresh };
}

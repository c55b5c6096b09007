import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../app/api";
import type { Commission } from "../protocol";
import { generatorApi } from "./api";

const POLL_MS = 600;

export const isUnderWay = (commission?: Commission | null) =>
  Boolean(commission && !commission.made && !commission.error);

/** The server's last commission, followed until it ends. It is undefined until first known. */
export function useCommission() {
  const [state, setState] = useState<{ commission?: Commission | null; error?: string }>({});

  useEffect(() => {
    const { commission, error } = state;
    if (commission !== undefined && !isUnderWay(commission)) return;
    let wanted = true;
    const look = async () => {
      const next = await generatorApi.latest().then(
        (latest) => ({ commission: latest }),
        (failure) => ({ commission, error: messageOf(failure) }),
      );
      if (wanted) setState(next);
    };
    const timer = setTimeout(look, commission || error ? POLL_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [state]);

  return { ...state, show: (commission: Commission | null) => setState({ commission }) };
}

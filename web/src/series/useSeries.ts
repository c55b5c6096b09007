import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, messageOf } from "../app/api";
import { keys } from "../app/keys";
import type { Seen, SeriesApi } from "./api";

const EVERY_MS = 1000;

const revisionOf = (view: Seen) => Number.parseInt(view.stamp, 10);

/** A device that came by a table's link has the series' key, but under that table's id. */
async function keyTo<View extends Seen>(api: SeriesApi<View>, id: string): Promise<string> {
  if (!keys.at(id)) {
    const found = (await api.joined()).find((each) => each.id === id);
    if (found) keys.keepSeat(id, found.key);
  }
  return keys.at(id);
}

/** A series, kept current. `refused` is the status of a refusal that will not change. */
export function useSeries<View extends Seen>(api: SeriesApi<View>, id: string, everyMs = EVERY_MS) {
  const [view, setView] = useState<View>();
  const [failure, setFailure] = useState<{ error?: string; refused?: number }>({});
  const latest = useRef(view);

  // Answers may overtake each other.
  function show(next: View) {
    if (latest.current && revisionOf(next) < revisionOf(latest.current)) return;
    latest.current = next;
    setView(next);
  }

  useEffect(() => {
    let timer = 0;
    let current = true;
    async function look() {
      try {
        const next = await api.look(id, await keyTo(api, id), latest.current?.stamp);
        if (next) show(next);
        setFailure((before) => (before.error ? {} : before));
      } catch (error) {
        const status = error instanceof ApiError ? error.status : 0;
        const refused = [400, 403, 404].includes(status) ? status : undefined;
        setFailure({ error: messageOf(error), refused });
        if (refused) return;
      }
      if (current) timer = setTimeout(look, everyMs);
    }
    look();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, []);

  return { view: failure.refused ? undefined : view, show, ...failure };
}

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ApiError, messageOf } from "../app/api";
import { keys } from "../app/keys";
import type { CampaignView } from "../protocol";
import { campaigns, deedsIn } from "./api";
import { sagaOf } from "./saga";

const EVERY_MS = 1000;

const revisionOf = (view: CampaignView) => Number.parseInt(view.stamp, 10);

/** A device that came by a table's link has the campaign's key, but under that table's id. */
async function keyTo(id: string): Promise<string> {
  if (!keys.at(id)) {
    const found = (await campaigns.joined()).campaigns.find((each) => each.id === id);
    if (found) keys.keepSeat(id, found.key);
  }
  return keys.at(id);
}

/** The campaign, kept current. `refused` is the status of a refusal that will not change. */
export function useCampaign(id: string) {
  const [view, setView] = useState<CampaignView>();
  const [failure, setFailure] = useState<{ error?: string; refused?: number }>({});
  const latest = useRef(view);

  // Answers may overtake each other.
  function show(next: CampaignView) {
    if (latest.current && revisionOf(next) < revisionOf(latest.current)) return;
    latest.current = next;
    setView(next);
  }

  useEffect(() => {
    let timer = 0;
    let current = true;
    async function look() {
      try {
        const next = await campaigns.look(id, await keyTo(id), latest.current?.stamp);
        if (next) show(next);
        setFailure((before) => (before.error ? {} : before));
      } catch (error) {
        const status = error instanceof ApiError ? error.status : 0;
        const refused = [400, 403, 404].includes(status) ? status : undefined;
        setFailure({ error: messageOf(error), refused });
        if (refused) return;
      }
      if (current) timer = setTimeout(look, EVERY_MS);
    }
    look();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, []);

  const saga = useMemo(() => view && sagaOf(view, deedsIn(id, show)), [view]);
  return { saga: failure.refused ? undefined : saga, ...failure };
}

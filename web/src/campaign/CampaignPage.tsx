import { useMemo } from "preact/hooks";
import { isHost } from "../app/keys";
import { CannotOpen } from "../series/CannotOpen";
import { useSeries } from "../series/useSeries";
import { campaigns, deedsIn } from "./api";
import { Camp } from "./Camp";
import { Rebuilding } from "./party/Rebuilding";
import { sagaOf } from "./saga";
import { StartPage } from "./start/StartPage";
import "./campaign.css";

function UnderWay({ id, part }: { id: string; part: string }) {
  const { view, show, error, refused } = useSeries(campaigns, id);
  const saga = useMemo(() => view && sagaOf(view, deedsIn(id, show)), [view]);
  if (!saga) return error ? <CannotOpen kind="campaign" error={error} refused={refused} /> : null;
  const rebuilt = saga.characters.find((hero) => part === `deck-${hero.id}`);
  if (rebuilt) return <Rebuilding key={rebuilt.id} saga={saga} hero={rebuilt} />;
  return <Camp saga={saga} fromTable={part === "onward"} error={error} />;
}

/** With no id, a new campaign of the story `part`. Else that is "deck-N" for a builder, or "onward" after a game. */
export function CampaignPage({ id, part }: { id: string; part: string }) {
  return id ? (
    <UnderWay key={`${id} ${isHost.value}`} id={id} part={part} />
  ) : (
    <StartPage story={part} />
  );
}

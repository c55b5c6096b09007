import { isHost } from "../app/keys";
import { links } from "../app/route";
import { HostKey } from "../home/HostKey";
import { Failure } from "../ui/Failure";
import { Page } from "../ui/Page";
import { Camp } from "./Camp";
import { Rebuilding } from "./party/Rebuilding";
import { StartPage } from "./start/StartPage";
import { useCampaign } from "./useCampaign";
import "./campaign.css";

export function CannotOpen({ error, refused }: { error?: string; refused?: number }) {
  return (
    <Page class="notice-page">
      <h1>{refused ? "This campaign cannot be opened" : "Looking for the campaign…"}</h1>
      <Failure text={error} />
      {refused === 403 && !isHost.value && <HostKey open={false} />}
      <a class="button" href={links.home}>
        Back to the home page
      </a>
    </Page>
  );
}

function UnderWay({ id, part }: { id: string; part: string }) {
  const { saga, error, refused } = useCampaign(id);
  if (!saga) return error ? <CannotOpen error={error} refused={refused} /> : null;
  const rebuilt = saga.characters.find((hero) => part === `deck-${hero.id}`);
  if (rebuilt) return <Rebuilding key={rebuilt.id} saga={saga} hero={rebuilt} />;
  return <Camp saga={saga} fromTable={part === "onward"} error={error} />;
}

/** With no id, a new campaign. `part` is "deck-N" for a builder, or "onward" after a game. */
export function CampaignPage({ id, part }: { id: string; part: string }) {
  return id ? <UnderWay key={`${id} ${isHost.value}`} id={id} part={part} /> : <StartPage />;
}

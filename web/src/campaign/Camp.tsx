import cog from "icon:cog";
import quill from "icon:quill-ink";
import friends from "icon:three-friends";
import { useEffect, useRef, useState } from "preact/hooks";
import { goInstead } from "../app/route";
import { useAction } from "../app/useAction";
import { Failure } from "../ui/Failure";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { campaignLinks } from "./api";
import { Chronicle } from "./Chronicle";
import { CampDialog, firstDialog, type Opened } from "./dialogs";
import { StagePanel } from "./map/StagePanel";
import { WayMap } from "./map/WayMap";
import { Party } from "./party/Party";
import type { Saga } from "./saga";

interface Props {
  saga: Saga;
  /** Whether the player comes from the summary of a game. */
  fromTable: boolean;
  error?: string;
}

/** The party between encounters: the map, the chosen stage, and the characters. */
export function Camp({ saga, fromTable, error }: Props) {
  const { story, playing, ahead, last } = saga;
  const [dialog, open] = useState<Opened | null>(() => firstDialog(saga, fromTable));
  const here = playing?.stage ?? ahead.find(({ id }) => id === last?.stage)?.id ?? ahead[0]?.id;
  const [chosen, choose] = useState("");
  const going = useAction();
  const known = useRef(fromTable ? undefined : playing?.number);
  const stage = saga.stage(chosen || here || (last?.stage as string));
  const cleared = story.stages.filter(({ state }) => state === "cleared").length;

  useEffect(() => void (fromTable && goInstead(campaignLinks.map(saga.id))), []);
  useEffect(() => choose(""), [here]);
  // When the party sets out, its players go along, as soon as they have no dialog open.
  useEffect(() => {
    if (dialog || !playing || playing.number === known.current) return;
    known.current = playing.number;
    const along = saga.leads || saga.mine.some(({ id }) => playing.party.includes(id));
    if (along) going.run(() => saga.goToTable(playing));
  }, [playing?.number, dialog]);

  const tool = (label: string, icon: typeof cog, kind: "chronicle" | "people" | "settings") => (
    <button type="button" class="button" onClick={() => open({ kind })}>
      <Icon of={icon} /> {label}
    </button>
  );
  return (
    <Page class="camp" format="encounter">
      <header class="camp-head">
        <div>
          <h1>{story.title}</h1>
          <p class="muted">
            {ahead.length ? `Chapter ${cleared + 1}` : "The campaign is won"}
            {saga.level !== "normal" && ` · ${saga.level}`}
            {saga.master && ` · ${saga.nameOf(saga.master)} is the game master`}
          </p>
        </div>
        <div class="camp-tools">
          {tool("Story", quill, "chronicle")}
          {tool(saga.host ? "Invite" : "People", friends, "people")}
          {saga.host && tool("Settings", cog, "settings")}
        </div>
      </header>
      <Failure text={error || going.error} />
      <WayMap story={story} chosen={stage.id} onChoose={choose} saga={saga} />
      <div class="camp-below">
        <div class="camp-story">
          {!ahead.length && !chosen ? (
            <section class="panel camp-end" aria-label="The whole story">
              <Chronicle saga={saga} endFirst />
            </section>
          ) : (
            <StagePanel saga={saga} stage={stage} open={open} />
          )}
        </div>
        <Party saga={saga} open={open} />
      </div>
      {dialog && <CampDialog saga={saga} opened={dialog} open={open} />}
    </Page>
  );
}

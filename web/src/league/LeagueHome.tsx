import cog from "icon:cog";
import book from "icon:open-book";
import scroll from "icon:scroll-unfurled";
import friends from "icon:three-friends";
import { useEffect, useRef, useState } from "preact/hooks";
import { goInstead } from "../app/route";
import { useAction } from "../app/useAction";
import { openRules } from "../rules/RulesDialog";
import { Failure } from "../ui/Failure";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { FORMAT, leagues } from "./api";
import { firstDialog, LeagueDialog, type Opened } from "./dialogs";
import { Now } from "./now/Now";
import { Records } from "./records/Records";
import { Standings } from "./records/Standings";
import type { Season } from "./season";

interface Props {
  season: Season;
  /** The table whose summary the player comes from, if any. */
  fromTable: string;
  error?: string;
}

/** Takes a player who waits for a game to its table, once the other is ready too. */
function useSummons(season: Season) {
  const going = useAction();
  const awaited = useRef<(number | null)[]>([]);
  useEffect(() => {
    const begun = season.tasksTo("resume").find(({ bout }) => awaited.current.includes(bout));
    awaited.current = season.tasksTo("called").map(({ bout }) => bout);
    if (begun) going.run(() => season.goToTable(season.bout(begun.bout)));
  }, [season]);
  return going.error;
}

export function LeagueHome({ season, fromTable, error }: Props) {
  const [dialog, open] = useState<Opened | null>(() => firstDialog(season, fromTable));
  const summonsError = useSummons(season);
  useEffect(() => void (fromTable && goInstead(leagues.page(season.id))), []);
  return (
    <Page class="camp league" format={FORMAT}>
      <header class="camp-head">
        <div>
          <h1>{season.title}</h1>
          <p class="muted" role="status">
            {season.status}
          </p>
        </div>
        <div class="camp-tools">
          {season.host && season.paper.length > 0 && (
            <a class="button" href={leagues.listsPage(season.id)}>
              <Icon of={scroll} /> Pull lists
            </a>
          )}
          <button type="button" class="button" onClick={() => open({ kind: "people" })}>
            <Icon of={friends} /> Players
          </button>
          <button type="button" class="button" onClick={() => openRules(FORMAT)}>
            <Icon of={book} /> Rules
          </button>
          <button type="button" class="button" onClick={() => open({ kind: "more" })}>
            <Icon of={cog} /> More
          </button>
        </div>
      </header>
      <Failure text={error || summonsError} />
      <div class="league-top">
        <Now season={season} open={open} />
        <Standings season={season} />
      </div>
      <Records season={season} open={open} />
      {dialog && <LeagueDialog season={season} opened={dialog} open={open} />}
    </Page>
  );
}

import { DecksPage } from "../builder/pages/DecksPage";
import { CampaignPage } from "../campaign/CampaignPage";
import { JoinPage } from "../campaign/start/JoinPage";
import { Inspector } from "../cards/Inspector";
import { Generator } from "../generator/Generator";
import { Home } from "../home/Home";
import { FORMAT as LEAGUE } from "../league/api";
import { LeaguePage } from "../league/LeaguePage";
import { JoinLeague } from "../league/people/JoinLeague";
import { NewLeaguePage } from "../league/start/NewLeaguePage";
import { RulesDialog } from "../rules/RulesDialog";
import { Join } from "../setup/people/Join";
import { PeopleDialog } from "../setup/people/PeopleDialog";
import { TablePage } from "../setup/people/TablePage";
import { Setup } from "../setup/Setup";
import { StudioPage } from "../studio/StudioPage";
import { ConfirmDialog } from "../ui/ConfirmDialog";
import { Failure } from "../ui/Failure";
import { arrival, arrive } from "./arrival";
import { isHost, tidyKey } from "./keys";
import { route } from "./route";

function Page() {
  const { page, id, key, more } = route.value;
  const { visit, error } = arrival.value;
  if (error) {
    return (
      <main class="page notice-page">
        <h1>Manaquest</h1>
        <Failure text={error} retry={arrive} />
      </main>
    );
  }
  if (!visit || page === "host" || page === "seat") return null;
  if (page === "table") return <TablePage key={id} id={id} />;
  if (page === "join") return <Join key={id} invitation={tidyKey(id)} />;
  if (page === "new" && id === LEAGUE && isHost.value) return <NewLeaguePage cube={key} />;
  if (page === "new" && isHost.value) {
    return (
      <Setup key={id + key} format={id} wanted={{ adventure: key, players: Number(more) || 0 }} />
    );
  }
  if (page === "campaign" && (id || isHost.value)) return <CampaignPage id={id} part={key} />;
  if (page === "campaign-key") return <JoinPage key={key} id={id} invitation={tidyKey(key)} />;
  if (page === "league" && id) return <LeaguePage id={id} part={key} />;
  if (page === "league-key") return <JoinLeague key={key} id={id} invitation={tidyKey(key)} />;
  if (page === "generate" && isHost.value) return <Generator />;
  if (page === "studio" && isHost.value) return <StudioPage key={id} name={id} />;
  if (page === "decks") return <DecksPage id={id} />;
  return <Home key={isHost.value} />;
}

export function App() {
  return (
    <>
      <Page />
      <PeopleDialog />
      <RulesDialog />
      <ConfirmDialog />
      <Inspector />
    </>
  );
}

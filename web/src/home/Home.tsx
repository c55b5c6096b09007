import { api } from "../app/api";
import { onOwnMachine } from "../app/arrival";
import { isHost, keys } from "../app/keys";
import { useRequest } from "../app/useRequest";
import { CampaignOffer, SavedCampaigns } from "../campaign/Campaigns";
import { ADVENTURES } from "../formats";
import { SavedLeagues } from "../league/SavedLeagues";
import { Failure } from "../ui/Failure";
import { Credits } from "./Credits";
import { FormatTile } from "./FormatTile";
import { HostKey } from "./HostKey";
import { ImportGame } from "./ImportGame";
import { SavedGames } from "./SavedGames";
import { Ways } from "./Ways";
import "./home.css";

export function Home() {
  const host = isHost.value;
  const {
    value: catalog,
    error,
    reload,
  } = useRequest(async () => (host ? api.catalog() : undefined));
  const playable = (format: string) => catalog?.formats.some(({ id }) => id === format);
  return (
    <div class="page home">
      <header class="masthead">
        <h1>Manaquest</h1>
        <p>Five adventures to play with Magic cards</p>
      </header>
      <main>
        <Failure text={error} retry={reload} />
        <div class="saved">
          <SavedGames />
          <SavedCampaigns />
          <SavedLeagues />
        </div>
        {!host && <HostKey open={onOwnMachine() && keys.seats().length === 0} />}
        <ul class="formats">
          {ADVENTURES.map((look) => (
            <FormatTile key={look.id} look={look} playable={playable(look.id)} />
          ))}
        </ul>
        {host && <CampaignOffer />}
        {host && <Ways formats={catalog?.formats ?? []} />}
        {catalog?.problems.map((problem) => (
          <Failure key={problem} text={`Left out: ${problem}`} />
        ))}
        {host && <ImportGame />}
      </main>
      <Credits />
    </div>
  );
}

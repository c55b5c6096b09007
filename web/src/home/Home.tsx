import anvil from "icon:anvil";
import swords from "icon:crossed-swords";
import hydra from "icon:hydra";
import puzzle from "icon:puzzle";
import quill from "icon:quill-ink";
import { api } from "../app/api";
import { onOwnMachine } from "../app/arrival";
import { isHost, keys } from "../app/keys";
import { links } from "../app/route";
import { useRequest } from "../app/useRequest";
import { CampaignOffer, SavedCampaigns } from "../campaign/Campaigns";
import { ADVENTURES, CHALLENGE, DUEL, isBuiltIn } from "../formats";
import { SavedLeagues } from "../league/SavedLeagues";
import { LibraryPanel } from "../library/LibraryPanel";
import { Failure } from "../ui/Failure";
import { Icon } from "../ui/Icon";
import { Credits } from "./Credits";
import { FormatTile } from "./FormatTile";
import { HostKey } from "./HostKey";
import { ImportGame } from "./ImportGame";
import { SavedGames } from "./SavedGames";
import "./home.css";

export function Home() {
  const host = isHost.value;
  const {
    value: catalog,
    error,
    reload,
  } = useRequest(async () => (host ? api.catalog() : undefined));
  const playable = (format: string) => catalog?.formats.some(({ id }) => id === format);
  const added = catalog?.formats.filter(({ id }) => !isBuiltIn(id));
  return (
    <div class="page home">
      <header class="masthead">
        <h1>Manaquest</h1>
        <p>Five adventures to play with Magic cards</p>
      </header>
      <main>
        <Failure text={error} retry={reload} />
        <SavedCampaigns />
        <SavedLeagues />
        <SavedGames />
        {!host && <HostKey open={onOwnMachine() && keys.seats().length === 0} />}
        {host && <CampaignOffer />}
        <ul class="formats">
          {ADVENTURES.map((look) => (
            <FormatTile key={look.id} look={look} playable={playable(look.id)} />
          ))}
        </ul>
        {playable(CHALLENGE.id) && (
          <a class="panel wide-link" href={links.setup(CHALLENGE.id)}>
            <Icon of={hydra} />
            <strong>{CHALLENGE.title}</strong>
            <span>{CHALLENGE.sentence}</span>
          </a>
        )}
        {playable(DUEL.id) && (
          <a class="panel wide-link" href={links.setup(DUEL.id)}>
            <Icon of={swords} />
            <strong>{DUEL.title}</strong>
            <span>{DUEL.sentence}</span>
          </a>
        )}
        {added?.map(({ id, title, blurb }) => (
          <a key={id} class="panel wide-link" href={links.setup(id)}>
            <Icon of={puzzle} />
            <strong>{title}</strong>
            <span>{blurb}</span>
          </a>
        ))}
        {host && (
          <a class="panel wide-link" href={links.generator}>
            <Icon of={anvil} />
            <strong>Make an encounter</strong>
            <span>From a theme or any deck, tuned to your party.</span>
          </a>
        )}
        {host && (
          <a class="panel wide-link" href={links.studio}>
            <Icon of={quill} />
            <strong>Studio</strong>
            <span>Write your own cards, traps, bosses and adventures.</span>
          </a>
        )}
        {host && <LibraryPanel />}
        {catalog?.problems.map((problem) => (
          <Failure key={problem} text={`Left out: ${problem}`} />
        ))}
        {host && <ImportGame />}
      </main>
      <Credits />
    </div>
  );
}

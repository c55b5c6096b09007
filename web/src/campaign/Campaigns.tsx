import bin from "icon:trash-can";
import { isHost } from "../app/keys";
import { useRequest } from "../app/useRequest";
import type { CampaignInfo } from "../protocol";
import { Icon } from "../ui/Icon";
import { timeAgo } from "../ui/words";
import { campaignLinks, campaigns } from "./api";
import { Landscape } from "./map/Landscape";
import { askToDelete } from "./SettingsDialog";

function Saved({ campaign, onDeleted }: { campaign: CampaignInfo; onDeleted: () => void }) {
  const { id, title } = campaign;
  return (
    <li class="panel saved-game">
      <a href={campaignLinks.map(id)}>
        <Landscape place={campaign.place} close />
        <span>
          <strong>{title}</strong>
          <span>{campaign.characters.join(", ")}</span>
          <span>
            {campaign.status} · {timeAgo(campaign.played_at)}
          </span>
        </span>
      </a>
      {isHost.value && (
        <button
          type="button"
          class="button quiet"
          aria-label={`Delete ${title}`}
          onClick={() => askToDelete(id, title, onDeleted)}
        >
          <Icon of={bin} />
        </button>
      )}
    </li>
  );
}

/** For the home page: the campaigns to continue. */
export function SavedCampaigns() {
  const { value, reload } = useRequest(campaigns.list);
  if (!value?.campaigns.length) return null;
  return (
    <section class="saved-games" aria-label="Your campaigns">
      <h2>Your campaigns</h2>
      <ul>
        {value.campaigns.map((campaign) => (
          <Saved key={campaign.id} campaign={campaign} onDeleted={reload} />
        ))}
      </ul>
    </section>
  );
}

/** For the home page: the way to a new one. */
export function CampaignOffer() {
  return (
    <section class="panel campaign-offer" aria-labelledby="campaign-offer">
      <div class="campaign-offer-way">
        {["village", "forest", "cave", "castle"].map((place) => (
          <Landscape key={place} place={place} />
        ))}
      </div>
      <div>
        <h2 id="campaign-offer">A campaign</h2>
        <p>Make a character, win encounters, open the loot, and let your deck grow.</p>
      </div>
      <a class="button primary large" href={campaignLinks.start}>
        Start a campaign
      </a>
    </section>
  );
}

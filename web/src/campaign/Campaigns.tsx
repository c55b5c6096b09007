import { useRequest } from "../app/useRequest";
import { SavedTile } from "../home/SavedTile";
import { campaignLinks, campaigns } from "./api";
import { Landscape } from "./map/Landscape";
import { askToDelete } from "./SettingsDialog";

/** For the home page: the campaigns to continue. */
export function SavedCampaigns() {
  const { value, reload } = useRequest(campaigns.list);
  if (!value?.length) return null;
  return (
    <section class="saved-games" aria-label="Your campaigns">
      <h2>Your campaigns</h2>
      <ul>
        {value.map((campaign) => (
          <SavedTile
            key={campaign.id}
            saved={campaign}
            players={campaign.characters}
            href={campaignLinks.map(campaign.id)}
            onDelete={() => askToDelete(campaign.id, campaign.title, reload)}
          >
            <Landscape place={campaign.place} close />
          </SavedTile>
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

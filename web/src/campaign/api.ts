import { json } from "../app/api";
import type {
  CampaignChange,
  CampaignInfo,
  CampaignView,
  CharacterChange,
  Copies,
  Decklist,
  NewCampaign,
  NewCharacter,
  SettingOut,
  Stories,
  Workbench,
} from "../protocol";
import { seriesApi } from "../series/api";

export const campaigns = {
  ...seriesApi<CampaignView, CampaignInfo>("campaign"),
  stories: () => json<Stories>("GET", "campaigns/stories"),
  create: (wanted: Omit<NewCampaign, "seed">) => json<CampaignView>("POST", "campaigns", wanted),
};

export const campaignLinks = {
  start: "#/campaign",
  story: (id: string) => `#/campaign//${id}`,
  map: campaigns.page,
  deck: (id: string, character: number) => `${campaigns.page(id)}/deck-${character}`,
  key: campaigns.link,
};

export type Deeds = ReturnType<typeof deedsIn>;

/** What this browser can do in a campaign. `show` is given the campaign after each change. */
export function deedsIn(id: string, show: (view: CampaignView) => void) {
  const { ask, change, remove, awaitAnew } = campaigns.actIn(id, show);
  const of = (character: number) => `/characters/${character}`;
  return {
    change: (wanted: Partial<CampaignChange>) => change("PUT", "", wanted),
    setOut: (wanted: SettingOut) => change("POST", "/attempts", wanted),
    takeSeat: (attempt: number) => ask("POST", `/attempts/${attempt}/seat`),
    remove,
    awaitAnew,
    makeCharacter: (wanted: NewCharacter) => change("POST", "/characters", wanted),
    changeCharacter: (id: number, wanted: Partial<CharacterChange>) =>
      change("PUT", of(id), wanted),
    open: (id: number, place: number, card = "") =>
      change("POST", `${of(id)}/loot/${place}`, { card }),
    give: (id: number, cards: readonly Copies[]) => change("POST", `${of(id)}/gifts`, { cards }),
    workbench: async (id: number): Promise<Workbench> =>
      (await ask("GET", `${of(id)}/deck`)).json(),
    rebuild: (id: number, deck: Decklist) => change("PUT", `${of(id)}/deck`, deck),
  };
}

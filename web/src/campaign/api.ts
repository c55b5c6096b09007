import { download, json, request } from "../app/api";
import { isHost, keys } from "../app/keys";
import type {
  Arriving,
  CampaignChange,
  CampaignList,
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

const pathOf = (id: string) => `campaigns/${encodeURIComponent(id)}`;

export const campaignLinks = {
  start: "#/campaign",
  map: (id: string) => `#/campaign/${id}`,
  deck: (id: string, character: number) => `#/campaign/${id}/deck-${character}`,
  /** An invitation, or a friend's own link. */
  key: (id: string, key: string) => `#/campaign-key/${id}/${key}`,
};

export const campaigns = {
  stories: () => json<Stories>("GET", "campaigns/stories"),
  joined: () => json<CampaignList>("POST", "campaigns/joined", { keys: keys.seats() }),
  list: () => (isHost.peek() ? json<CampaignList>("GET", "campaigns") : campaigns.joined()),
  create: (wanted: Omit<NewCampaign, "seed">) => json<CampaignView>("POST", "campaigns", wanted),
  import: (file: Blob) => json<CampaignView>("POST", "campaigns/import", file),
  export: (id: string) => download(`${pathOf(id)}/export`),
  delete: (id: string) => request("DELETE", pathOf(id)),
  join: (id: string, key: string, body: Arriving) =>
    json<CampaignView>("POST", `${pathOf(id)}/fellows`, body, undefined, key),
  /** Null if nothing has changed since the view with the stamp `seen`. */
  async look(id: string, key: string, seen = ""): Promise<CampaignView | null> {
    const response = await request("GET", `${pathOf(id)}?seen=${seen}`, undefined, undefined, key);
    return response.status === 204 ? null : response.json();
  },
};

export type Deeds = ReturnType<typeof deedsIn>;

/** What this browser can do in a campaign. `show` is given the campaign after each change. */
export function deedsIn(id: string, show: (view: CampaignView) => void) {
  const ask = (method: string, path: string, body?: object) =>
    request(method, pathOf(id) + path, body, undefined, keys.at(id));
  async function change(method: string, path: string, body?: object) {
    const view: CampaignView = await (await ask(method, path, body)).json();
    show(view);
    return view;
  }
  const of = (character: number) => `/characters/${character}`;
  const fellow = (id: string) => `/fellows/${encodeURIComponent(id)}`;
  return {
    change: (wanted: Partial<CampaignChange>) => change("PUT", "", wanted),
    setOut: (wanted: SettingOut) => change("POST", "/attempts", wanted),
    takeSeat: (attempt: number) => ask("POST", `/attempts/${attempt}/seat`),
    remove: (id: string) => change("DELETE", fellow(id)),
    awaitAnew: (id: string) => change("DELETE", `${fellow(id)}/key`),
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

/** An export says what it is in its first words. */
export async function isCampaignFile(file: Blob): Promise<boolean> {
  return (await file.slice(0, 100).text()).includes('"manaquest campaign"');
}

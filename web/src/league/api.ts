import { download, json } from "../app/api";
import type {
  CardFix,
  Decklist,
  GoldFix,
  LeagueForecast,
  LeagueInfo,
  LeagueSeat,
  LeagueView,
  NewLeague,
  PaperResult,
  Purchase,
  QuestChoice,
  Workbench,
} from "../protocol";
import { seriesApi } from "../series/api";

export const FORMAT = "cube-quest";

export type Wanted = Omit<NewLeague, "seed">;

const shared = seriesApi<LeagueView, LeagueInfo>("league");

export const leagues = {
  ...shared,
  forecast: (wanted: Wanted) => json<LeagueForecast>("POST", "leagues/forecast", wanted),
  create: (wanted: Wanted) => json<LeagueView>("POST", "leagues", wanted),
  standings: (id: string) => download(`${shared.pathOf(id)}/standings`),
  deckPage: (id: string, seat: number) => `${shared.page(id)}/deck-${seat}`,
  listsPage: (id: string) => `${shared.page(id)}/lists`,
};

export type Deeds = ReturnType<typeof deedsIn>;

/** What this browser can do in a league. `show` is given the league after each change. */
export function deedsIn(id: string, show: (view: LeagueView) => void) {
  const { ask, change, remove, awaitAnew } = leagues.actIn(id, show);
  return {
    remove,
    awaitAnew,
    leave: (fellow: string) => ask("DELETE", `/fellows/${encodeURIComponent(fellow)}`),
    reseat: (seat: number, wanted: LeagueSeat) => change("PUT", `/seats/${seat}`, wanted),
    call: (bout: number, seat: number, pays: boolean) =>
      change("POST", `/bouts/${bout}/calls`, { seat, pays }),
    withdraw: (bout: number, seat: number) => change("DELETE", `/bouts/${bout}/calls/${seat}`),
    takeSeat: (bout: number) => ask("POST", `/bouts/${bout}/seat`),
    record: (bout: number, result: PaperResult) => change("POST", `/bouts/${bout}/result`, result),
    correct: (bout: number, result: PaperResult) => change("PUT", `/bouts/${bout}/result`, result),
    shop: (seat: number, wanted: Purchase) => change("POST", `/seats/${seat}/purchases`, wanted),
    quest: (seat: number, wanted: QuestChoice) => change("POST", `/seats/${seat}/quest`, wanted),
    ready: (seat: number) => change("POST", `/seats/${seat}/ready`),
    workbench: async (seat: number): Promise<Workbench> =>
      (await ask("GET", `/seats/${seat}/deck`)).json(),
    rebuild: (seat: number, deck: Decklist) => change("PUT", `/seats/${seat}/deck`, deck),
    fill: (seat: number, cards: readonly string[]) =>
      change("POST", `/seats/${seat}/deck/filling`, { cards }),
    fixGold: (seat: number, fix: GoldFix) => change("POST", `/seats/${seat}/gold`, fix),
    fixCard: (fix: CardFix) => change("POST", "/moves", fix),
    undo: () => change("POST", "/undo"),
  };
}

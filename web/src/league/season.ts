import { keys } from "../app/keys";
import { go, links } from "../app/route";
import type {
  BoutInfo,
  Holding,
  LeaguePlayer,
  LeagueTask,
  LeagueView,
  LootCard,
} from "../protocol";
import { HOST } from "../series/api";
import type { Deeds } from "./api";

export type Season = ReturnType<typeof seasonOf>;

/** A league as this browser has it, the questions that are asked of it, and its deeds. */
export function seasonOf(view: LeagueView, deeds: Deeds) {
  const player = (seat: number) => view.players[seat] as LeaguePlayer;
  const nameOf = (seat: number) => player(seat).name;
  return {
    ...view,
    deeds,
    host: view.you === HOST,
    paper: view.players.filter(({ played_by }) => played_by === "paper"),
    ranked: view.players.toSorted((a, b) => a.place - b.place),
    player,
    nameOf,
    /** The server sends every card that it names. */
    card: (name: string) => view.cards[name] as LootCard,
    bout: (id: number | null) => view.bouts.find((each) => each.id === id) as BoutInfo,
    holding: (seat: number) => view.holdings.find((each) => each.seat === seat) as Holding,
    holds: (seat: number | null) => view.holdings.some((each) => each.seat === seat),
    /** Whether a seat can be called "you": it is the only one that this browser plays. */
    isYou: (seat: number | null) => view.holdings.length === 1 && view.holdings[0]?.seat === seat,
    tasksTo: (...kinds: LeagueTask["kind"][]) =>
      view.tasks.filter(({ kind }) => kinds.includes(kind)),
    rivalOf: (bout: BoutInfo, seat: number) =>
      bout.quest || nameOf(bout.players.find((each) => each !== seat) ?? seat),
    titleOf: (bout: BoutInfo) =>
      [...bout.players.map(nameOf), bout.quest].filter(Boolean).join(" against "),
    async goToTable(bout: BoutInfo) {
      await deeds.takeSeat(bout.id);
      if (view.key) keys.keepSeat(bout.table, view.key);
      go(links.table(bout.table));
    },
  };
}

/** The cards that a finished game took from their owners. */
export function lostAntes({ players, antes, winner, quest }: BoutInfo) {
  if (winner === null && !quest) return [];
  const staked = players.map((seat, at) => ({ seat, name: antes[at] ?? "" }));
  return staked.filter(({ seat, name }) => name && seat !== winner);
}

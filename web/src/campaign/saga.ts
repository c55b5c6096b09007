import { keys } from "../app/keys";
import { go, links } from "../app/route";
import type {
  AttemptInfo,
  CampaignView,
  CharacterInfo,
  ClassInfo,
  Copies,
  StageInfo,
} from "../protocol";
import { HOST } from "../series/api";
import type { Deeds } from "./api";

export const sizeOf = (cards: readonly Copies[]) =>
  cards.reduce((sum, { count }) => sum + count, 0);

export const unopened = (hero: CharacterInfo) => hero.rewards.filter(({ opened }) => !opened);

export type Saga = ReturnType<typeof sagaOf>;

/** A campaign as this browser has it, the questions that are asked of it, and its deeds. */
export function sagaOf(view: CampaignView, deeds: Deeds) {
  const { story, attempts, characters, you } = view;
  const host = you === HOST;
  const last = attempts.at(-1);
  const nameOf = (id: string) => view.fellows.find((each) => each.id === id)?.name ?? "";
  const isMine = (hero: CharacterInfo) => hero.owner === you && !hero.by_bot;
  return {
    ...view,
    deeds,
    host,
    leads: host || you === view.master,
    last,
    playing: last?.result === "playing" ? last : undefined,
    ahead: story.stages.filter(({ state }) => state === "open"),
    active: characters.filter(({ retired }) => !retired),
    mine: characters.filter((hero) => isMine(hero) && !hero.retired),
    nameOf,
    isMine,
    mayChange: (hero: CharacterInfo) => host || hero.owner === you,
    stage: (id: string) => story.stages.find((each) => each.id === id) as StageInfo,
    classOf: (hero: CharacterInfo) =>
      story.classes.find(({ id }) => id === hero.class_id) as ClassInfo,
    playerOf(hero: CharacterInfo) {
      if (hero.by_bot) return "Played by a bot";
      if (!hero.owner) return "Waiting for a friend";
      return `Played by ${hero.owner === you ? "you" : nameOf(hero.owner)}`;
    },
    async goToTable(attempt: AttemptInfo) {
      await deeds.takeSeat(attempt.number);
      if (view.key) keys.keepSeat(attempt.table, view.key);
      go(links.table(attempt.table));
    },
  };
}

import { download, json, request } from "../app/api";
import type {
  Commission,
  DeckAsDungeon,
  DeckChoice,
  EncounterOrder,
  SavedEncounter,
} from "../protocol";

export const generatorApi = {
  lookAt: (deck: DeckChoice) => json<DeckAsDungeon>("POST", "generator/deck", deck),
  start: (order: EncounterOrder) => json<Commission>("POST", "generator", order),
  latest: () => json<Commission | null>("GET", "generator"),
  cancel: (id: string) => request("DELETE", `generator/${id}`),
  save: (id: string) => json<SavedEncounter>("POST", `generator/${id}/save`),
  download: (id: string) => download(`generator/${id}/file`),
};

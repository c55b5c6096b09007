import { download, json, request } from "../app/api";
import type {
  DraftChange,
  EarlierText,
  FaceReading,
  FaceSketch,
  NewContent,
  OpenFile,
  PackSurvey,
  SaveOrder,
  StudioKind,
  StudioShelf,
  TableInfo,
  Trial,
  TrialOrder,
} from "../protocol";

const of = (path: string, name: string) => `studio/${path}?name=${encodeURIComponent(name)}`;
const NO_SOURCE = { id: "", name: "", around: false };

export const studioApi = {
  kinds: () => json<readonly StudioKind[]>("GET", "studio/kinds"),
  shelf: () => json<StudioShelf>("GET", "studio/files"),
  create: (wanted: Partial<NewContent>) =>
    json<string>("POST", "studio/files", { ...NO_SOURCE, ...wanted }),
  open: (name: string) => json<OpenFile>("GET", of("file", name)),
  change: (name: string, change: DraftChange) => json<OpenFile>("PUT", of("draft", name), change),
  save: (name: string, order: SaveOrder) => json<OpenFile>("PUT", of("file", name), order),
  discard: (name: string) => request("DELETE", of("draft", name)),
  delete: (name: string) => request("DELETE", of("file", name)),
  earlier: (name: string) => json<readonly EarlierText[]>("GET", of("earlier", name)),
  read: (sketch: FaceSketch, signal: AbortSignal) =>
    json<FaceReading>("POST", "studio/reading", sketch, signal),
  card: (name: string) => json<object>("GET", of("card", name)),
  table: (name: string, players: number) =>
    json<TableInfo>("POST", of("tables", name), { players }),
  trial: (name: string) => json<Trial | null>("GET", of("trial", name)),
  start: (name: string, order: TrialOrder) => json<Trial>("POST", of("trial", name), order),
  cancel: (name: string) => request("DELETE", of("trial", name)),
  watch: (name: string, seed: number) => json<TableInfo>("POST", of(`trial/games/${seed}`, name)),
  export: (names: readonly string[]) => download("studio/packs/export", { names }),
  survey: (pack: Blob) => json<PackSurvey>("POST", "studio/packs/survey", pack),
  import(pack: Blob, overwrite: readonly string[]) {
    const query = new URLSearchParams(overwrite.map((name) => ["overwrite", name]));
    return json<readonly string[]>("POST", `studio/packs/import?${query}`, pack);
  },
};

import { json, request } from "../app/api";
import type {
  BuildRequest,
  DeckChange,
  DeckFormats,
  Decklist,
  DeckShelf,
  ExportRequest,
  Found,
  ReadDeck,
  Review,
  ReviewRequest,
  SavedDeck,
  SearchRequest,
} from "../protocol";
import { savesSettled } from "./state/useSaving";

const LARGEST_FILE = 5_000_000;

const stored = (id: string) => `decks/${encodeURIComponent(id)}`;

export const decksApi = {
  shelf: () => savesSettled().then(() => json<DeckShelf>("GET", "decks")),
  open: (id: string) => savesSettled().then(() => json<SavedDeck>("GET", stored(id))),
  create: (deck: Decklist) => json<SavedDeck>("POST", "decks", deck),
  change: (id: string, change: DeckChange) => json<SavedDeck>("PUT", stored(id), change),
  delete: (id: string) => request("DELETE", stored(id)),
  formats: () => json<DeckFormats>("GET", "decks/formats"),
  search: (wanted: SearchRequest) => json<Found>("POST", "cards/search", wanted),
  review: (wanted: ReviewRequest) => json<Review>("POST", "decks/review", wanted),
  build: (wanted: BuildRequest) => json<Decklist>("POST", "decks/build", wanted),
  cut: (deck: Decklist) => json<Decklist>("POST", "decks/cut", deck),
  export: (wanted: ExportRequest) => request("POST", "decks/export", wanted),

  /** A file goes as its bytes, since the server finds the encoding. */
  async read(source: File | string): Promise<ReadDeck> {
    const name = source instanceof File ? source.name : "";
    const bytes = new Blob([source]);
    if (bytes.size > LARGEST_FILE) {
      throw new Error(`${name || "That list"} is over 5 MB, which is too large for a deck.`);
    }
    return json("POST", `decks/read?name=${encodeURIComponent(name)}`, bytes);
  },
};

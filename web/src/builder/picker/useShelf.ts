import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useRequest } from "../../app/useRequest";
import type { DeckShelf } from "../../protocol";
import { decksApi } from "../api";

/** For a page that has waited for the decks, so that its form does not jump when they come. */
export const KnownShelf = createContext<DeckShelf | undefined>(undefined);

export function useShelf() {
  const known = useContext(KnownShelf);
  const { value, error, reload } = useRequest(async () => known ?? decksApi.shelf());
  return { shelf: known ?? value, error, reload };
}

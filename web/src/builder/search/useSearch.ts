import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../app/api";
import { libraryRevision } from "../../library/syncing";
import type { CardFacts, Found, SearchRequest } from "../../protocol";
import { decksApi } from "../api";

const PAUSE_MS = 70;

type Wanted = Omit<SearchRequest, "start">;

/** The cards found so far. A reply to anything but the latest request is dropped. */
export function useSearch(wanted: Wanted) {
  const [state, setState] = useState<{ of?: Wanted; found?: Found; error?: string }>({});
  const latest = useRef(0);
  const pending = useRef(false);

  async function ask(before?: Found) {
    const turn = ++latest.current;
    pending.current = true;
    try {
      const page = await decksApi.search({ ...wanted, start: before?.next ?? 0 });
      if (turn !== latest.current) return;
      const cards = [...(before?.cards ?? []), ...page.cards];
      setState({ of: wanted, found: { ...page, cards } });
    } catch (error) {
      if (turn !== latest.current) return;
      setState(({ found }) => ({ found, error: messageOf(error) }));
    }
    pending.current = false;
  }

  useEffect(() => {
    const timer = setTimeout(ask, PAUSE_MS);
    return () => {
      latest.current++;
      clearTimeout(timer);
    };
  }, [wanted, libraryRevision.value]);

  const { found, error } = state;
  const current = state.of === wanted;
  const more = () => current && !pending.current && found?.next != null && ask(found);

  /** Enter may come before the reply does, and must not get a card of the search before. */
  async function first(): Promise<CardFacts | undefined> {
    let page = current && found ? found : await decksApi.search({ ...wanted, start: 0 });
    while (!page.cards.length && page.next !== null) {
      page = await decksApi.search({ ...wanted, start: page.next });
    }
    return page.hint ? undefined : page.cards[0];
  }

  return { found, error, current, more, first, retry: () => ask() };
}

import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../app/api";
import { libraryRevision } from "../../library/syncing";
import type { CardFacts, Copies, Decklist, Review } from "../../protocol";
import { decksApi } from "../api";
import { linesOf } from "./lists";

const PAUSE_MS = 60;

interface Terms {
  readonly collection?: readonly Copies[];
  readonly least?: number;
  /** For a list that is not shown, such as a whole collection, whose cards are slow to fetch. */
  readonly namesOnly?: boolean;
}

/**
 * What the server says of a deck, asked again whenever the deck or the card library changes.
 * The last review stays on show meanwhile, and `current` says whether it is of this very deck.
 */
export function useReview(deck: Decklist, { collection, least, namesOnly }: Terms = {}) {
  const facts = useMemo(() => new Map<string, CardFacts>(), []);
  const revision = libraryRevision.value;
  const asked = useMemo(() => new Set<string>(), [revision, deck.definitions]);
  const [state, setState] = useState<{ of?: Decklist; review?: Review; error?: string }>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      try {
        const names = new Set(linesOf(deck).map(({ name }) => name));
        const review = await decksApi.review({
          deck,
          collection: collection?.filter(({ name }) => names.has(name)) ?? null,
          least: least ?? null,
          known: [...names].filter((name) => namesOnly || asked.has(name)),
        });
        if (!wanted) return;
        for (const [name, card] of Object.entries(review.cards)) {
          facts.set(name, card);
          asked.add(name);
        }
        setState({ of: deck, review });
        if (review.more) setAttempt(attempt + 1);
      } catch (error) {
        if (wanted) setState(({ review }) => ({ review, error: messageOf(error) }));
      }
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [deck, collection, least, asked, attempt]);

  const { review, error } = state;
  return { facts, review, error, current: state.of === deck, retry: () => setAttempt(attempt + 1) };
}

import { useAction } from "../../app/useAction";
import type { Decklist, DeckProblem } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { decksApi } from "../api";

/** One way in which a deck is illegal. Where its sentence ends in "and 9 more", all can be seen. */
export function Problem({ problem: { text, cards } }: { problem: DeckProblem }) {
  return (
    <li>
      {text}
      {!cards.every((name) => text.includes(name)) && (
        <details>
          <summary>All {cards.length} cards</summary>
          {cards.join("; ")}
        </details>
      )}
    </li>
  );
}

/** Makes a legal deck for Territory of a Commander deck, in one step. */
export function CutDown({ deck, onCut }: { deck: Decklist; onCut: (cut: Decklist) => void }) {
  const { run, busy, error } = useAction();
  const cut = () => run(async () => onCut(await decksApi.cut(deck)));
  return (
    <div class="cut-down">
      <button type="button" class="button" disabled={busy} onClick={cut}>
        {busy ? "Cutting…" : "Cut it down for Territory"}
      </button>
      <Failure text={error} />
    </div>
  );
}

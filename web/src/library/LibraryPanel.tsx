import books from "icon:bookshelf";
import cards from "icon:card-pick";
import { useEffect } from "preact/hooks";
import { links } from "../app/route";
import { Failure } from "../ui/Failure";
import { Icon } from "../ui/Icon";
import { SyncButton } from "./SyncButton";
import { library, libraryError, lookAtLibrary } from "./syncing";

export function LibraryPanel() {
  useEffect(lookAtLibrary, []);
  const state = library.value;
  return (
    <div class="library-panel">
      <a class="panel" href={links.decks}>
        <Icon of={cards} />
        <span>
          <strong>My decks</strong>
          Build a deck, or bring one that you have.
        </span>
      </a>
      <section class="panel" aria-label="Card library">
        <Icon of={books} />
        <span>
          <strong>Card library</strong>
          {state?.cards.toLocaleString("en")}
          {state &&
            (state.has_real_cards
              ? " real cards."
              : " built-in cards. All real cards are a free download.")}
        </span>
        {state ? <SyncButton state={state} /> : <Failure text={libraryError.value} />}
      </section>
    </div>
  );
}

import books from "icon:bookshelf";
import { useEffect } from "preact/hooks";
import { Failure } from "../ui/Failure";
import { Icon } from "../ui/Icon";
import { SyncButton } from "./SyncButton";
import { library, libraryError, lookAtLibrary } from "./syncing";

export function LibraryPanel() {
  useEffect(lookAtLibrary, []);
  const state = library.value;
  return (
    <section class="panel way-on" aria-label="Card library">
      <Icon of={books} />
      <span>
        <strong>Card library</strong>
        {state?.cards.toLocaleString("en")}
        {state && (state.has_real_cards ? " real cards." : " built-in cards.")}
      </span>
      {state ? <SyncButton state={state} /> : <Failure text={libraryError.value} />}
    </section>
  );
}

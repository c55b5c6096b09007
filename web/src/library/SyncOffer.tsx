import { useEffect } from "preact/hooks";
import { SyncButton } from "./SyncButton";
import { library, lookAtLibrary } from "./syncing";

/** For wherever a card is missed because the real ones are not there. */
export function SyncOffer() {
  useEffect(lookAtLibrary, []);
  const state = library.value;
  return (
    <div class="sync-offer">
      <p>
        Real Magic cards have not been downloaded yet, so only Manaquest's own are known.
        {state?.may_sync === false && " The host can get them on the home page."}
      </p>
      {state && <SyncButton state={state} />}
    </div>
  );
}

import type { LibraryState, SyncProgress } from "../protocol";
import { Failure } from "../ui/Failure";
import { libraryError, startSync } from "./syncing";
import "./library.css";

function wordsFor({ stage, done, total }: SyncProgress): string {
  if (stage === "downloading") return `Downloading: ${Math.round(done / 1e6)} MB`;
  if (stage === "waiting") return `The service is busy. Trying again in ${(total ?? 0) - done} s`;
  if (stage === "reading") return `Reading cards: ${Math.round((100 * done) / (total || 1))}%`;
  return "Starting the download";
}

/** The button that fetches every real card, then its progress, then how it ended. */
export function SyncButton({ state }: { state: LibraryState }) {
  const { progress, may_sync, has_real_cards, outcome, error } = state;
  return (
    <>
      {progress ? (
        <label class="sync-progress">
          {wordsFor(progress)}
          <progress
            key={progress.stage}
            {...(progress.total && { value: progress.done, max: progress.total })}
          />
        </label>
      ) : (
        may_sync && (
          <button type="button" class="button" onClick={() => startSync("mtgjson")}>
            {has_real_cards ? "Update real cards" : "Get all real cards"}
          </button>
        )
      )}
      <div class="sync-outcome">
        <p role="status">{outcome}</p>
        <Failure text={libraryError.value || error} />
        {error && may_sync && (
          <button type="button" class="link" onClick={() => startSync("scryfall")}>
            Try Scryfall instead
          </button>
        )}
      </div>
    </>
  );
}

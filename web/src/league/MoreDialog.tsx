import { go, links } from "../app/route";
import { useAction } from "../app/useAction";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { leagues } from "./api";
import type { Part } from "./dialogs";
import { askToDelete } from "./SavedLeagues";

export function MoreDialog({ season, open, onClose }: Part & { onClose: () => void }) {
  const { id, title, host } = season;
  const { run, error } = useAction();
  const actions = {
    "Standings as CSV": () => run(() => leagues.standings(id)),
    "Mend gold or cards": host && season.paper.length > 0 && (() => open({ kind: "fix" })),
    Export: host && (() => run(() => leagues.export(id))),
    Delete: host && (() => askToDelete(id, title, () => go(links.home))),
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        Everything is saved as you play.
        {host &&
          " An export is one file with the whole league, to keep or to import on another computer." +
            " It holds every pool and the stack, and leaves out games that are under way."}
      </p>
      <div class="menu-actions">
        {Object.entries(actions).map(
          ([label, act]) =>
            act && (
              <button key={label} type="button" class="button" onClick={act}>
                {label}
              </button>
            ),
        )}
      </div>
      <Failure text={error} />
    </Dialog>
  );
}

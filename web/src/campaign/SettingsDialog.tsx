import { api } from "../app/api";
import { go, links } from "../app/route";
import { useAction } from "../app/useAction";
import { confirmFirst } from "../ui/ConfirmDialog";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { campaigns } from "./api";
import { Levels } from "./Levels";
import type { Saga } from "./saga";

export function askToDelete(id: string, title: string, afterwards: () => void) {
  confirmFirst({
    title: "Delete this campaign?",
    text: `${title} will be gone for good, with its characters and their cards.`,
    verb: "Delete",
    act: () => campaigns.delete(id).then(afterwards),
  });
}

export function askToGiveUp(table: string) {
  confirmFirst({
    title: "Give up this encounter?",
    text: "Its table is deleted. Nothing is won or lost, and you can try again.",
    verb: "Give up",
    act: () => api.delete(table),
  });
}

export function SettingsDialog({ saga, onClose }: { saga: Saga; onClose: () => void }) {
  const { run, error } = useAction();
  return (
    <Dialog title="Settings" onClose={onClose}>
      <h3>Difficulty, from the next encounter</h3>
      <Levels value={saga.level} onChange={(level) => run(() => saga.deeds.change({ level }))} />
      <h3>This campaign</h3>
      <p>
        Everything is saved as you play. An export is one file with the story, the characters and
        their cards, to keep or to import on another computer.
        {saga.playing && " It leaves out the encounter that is under way."}
      </p>
      <Failure text={error} />
      <div class="button-row">
        <button
          type="button"
          class="button"
          onClick={() => askToDelete(saga.id, saga.story.title, () => go(links.home))}
        >
          Delete
        </button>
        <button type="button" class="button" onClick={() => run(() => campaigns.export(saga.id))}>
          Export
        </button>
      </div>
    </Dialog>
  );
}

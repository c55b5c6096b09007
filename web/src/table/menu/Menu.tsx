import { api } from "../../app/api";
import { go, links } from "../../app/route";
import { askToDelete } from "../../home/SavedGames";
import type { TableInfo } from "../../protocol";
import { confirmFirst } from "../../ui/ConfirmDialog";
import { Dialog } from "../../ui/Dialog";
import { send } from "../state/connection";
import { Settings } from "./Settings";

export function Menu({ table, onClose }: { table: TableInfo; onClose: () => void }) {
  const concede = () =>
    confirmFirst({
      title: "Concede this game?",
      text: "It ends now, as a loss.",
      verb: "Concede",
      act() {
        onClose();
        send({ kind: "concede" });
      },
    });
  const restart = () =>
    confirmFirst({
      title: "Restart this game?",
      text: "It begins again with the same decks and rules, newly shuffled.",
      verb: "Restart",
      act: () => api.restart(table.id).then(onClose),
    });
  return (
    <Dialog title={table.title} onClose={onClose}>
      <div class="menu-actions">
        <a class="button" href={links.home}>
          Home
        </a>
        <button type="button" class="button" onClick={restart}>
          Restart
        </button>
        <button type="button" class="button" disabled={table.finished} onClick={concede}>
          Concede
        </button>
        <button
          type="button"
          class="button"
          onClick={() => askToDelete(table, () => go(links.home))}
        >
          Delete
        </button>
      </div>
      <Settings />
    </Dialog>
  );
}

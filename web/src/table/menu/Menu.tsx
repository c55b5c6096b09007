import { api, messageOf } from "../../app/api";
import { go } from "../../app/route";
import { askToDelete } from "../../home/SavedGames";
import type { TableInfo } from "../../protocol";
import { openPeople } from "../../setup/people/PeopleDialog";
import { confirmFirst } from "../../ui/ConfirmDialog";
import { Dialog } from "../../ui/Dialog";
import { saveReport } from "../people/Announcements";
import { Seats } from "../people/Seats";
import { openTools } from "../state/commands";
import { company, me } from "../state/company";
import { send } from "../state/connection";
import { nearSide, players, tell } from "../state/game";
import { Settings } from "./Settings";
import { wayOut } from "./wayOut";

export function Menu({ table, onClose }: { table: TableInfo; onClose: () => void }) {
  const concede = () =>
    confirmFirst({
      title: "Concede this game?",
      text: `You lose at once.${nearSide.value?.shares_life ? " So does your whole team." : ""}`,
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
  const closing = (run: () => void) => () => {
    onClose();
    run();
  };
  const out = wayOut(table);
  const host = me.value?.host;
  const playing = Boolean(me.value?.seats.length) && !table.finished;
  const hasPlayer = players.value.some(
    ({ seat, life }) => life !== null && me.value?.seats.includes(seat),
  );
  const actions = {
    [host ? "Invite friends" : "Play on another device"]: closing(() => openPeople(table.id)),
    "Manual tools": playing && closing(openTools),
    Export: host && closing(() => api.export(table.id).catch((error) => tell(messageOf(error)))),
    "Bug report": company.value?.has_report && closing(() => saveReport(table.id)),
    Restart: host && !table.series && !table.competition && restart,
    Concede: playing && hasPlayer && concede,
    Delete: host && (() => askToDelete(table, () => go(out.href))),
  };
  return (
    <Dialog title={table.title} onClose={onClose}>
      <div class="menu-actions">
        <a class="button" href={out.href}>
          {out.label}
        </a>
        {Object.entries(actions).map(
          ([label, run]) =>
            run && (
              <button key={label} type="button" class="button" onClick={run}>
                {label}
              </button>
            ),
        )}
      </div>
      <Settings>{!table.finished && <Seats />}</Settings>
    </Dialog>
  );
}

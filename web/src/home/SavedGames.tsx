import { useState } from "preact/hooks";
import { api } from "../app/api";
import { isHost } from "../app/keys";
import { links } from "../app/route";
import { useRequest } from "../app/useRequest";
import { lookOf } from "../formats";
import type { TableInfo } from "../protocol";
import { confirmFirst } from "../ui/ConfirmDialog";
import { SavedTile } from "./SavedTile";

const SHOWN_AT_FIRST = 3;

export function askToDelete(table: TableInfo, afterwards: () => void) {
  confirmFirst({
    title: "Delete this game?",
    text: `${table.title} (${table.status}) will be gone for good.`,
    verb: "Delete",
    act: () => api.delete(table.id).then(afterwards),
  });
}

function SavedGame({ table, onDeleted }: { table: TableInfo; onDeleted: () => void }) {
  const { Cover } = lookOf(table.format);
  const { competition } = table;
  const game = competition ? `Game ${competition.game} of ${competition.scores.length} · ` : "";
  return (
    <SavedTile
      saved={{ ...table, status: game + table.status }}
      players={table.players}
      href={links.table(table.id)}
      format={table.format}
      onDelete={() => askToDelete(table, onDeleted)}
    >
      <Cover />
    </SavedTile>
  );
}

export function SavedGames() {
  const { value, reload } = useRequest(isHost.value ? api.tables : api.joinedTables);
  const [all, setAll] = useState(false);
  const tables = (value?.tables ?? [])
    .filter(({ series }) => !series)
    .toSorted((a, b) => Number(a.finished) - Number(b.finished));
  if (tables.length === 0) return null;
  return (
    <section class="saved-games" aria-label="Your games">
      <h2>
        Your games
        {!all && tables.length > SHOWN_AT_FIRST && (
          <button type="button" class="link" onClick={() => setAll(true)}>
            Show all {tables.length}
          </button>
        )}
      </h2>
      <ul>
        {tables.slice(0, all ? undefined : SHOWN_AT_FIRST).map((table) => (
          <SavedGame key={table.id} table={table} onDeleted={reload} />
        ))}
      </ul>
    </section>
  );
}

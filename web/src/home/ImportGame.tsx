import scroll from "icon:scroll-unfurled";
import { api } from "../app/api";
import { go, links } from "../app/route";
import { useAction } from "../app/useAction";
import { campaigns } from "../campaign/api";
import { leagues } from "../league/api";
import { Failure } from "../ui/Failure";
import { FileButton, JSON_FILES } from "../ui/FileButton";
import { Icon } from "../ui/Icon";

/** Where the file's game, campaign or league now is. */
async function imported(file: File): Promise<string> {
  for (const series of [campaigns, leagues]) {
    if (await series.isFile(file)) return series.page((await series.import(file)).id);
  }
  return links.table((await api.import(file)).id);
}

export function ImportGame() {
  const { run, busy, error } = useAction();
  const bringIn = (file: File) => run(async () => go(await imported(file)));
  return (
    <div class="import-game">
      <FileButton class="button quiet" accept={JSON_FILES} disabled={busy} onFile={bringIn}>
        <Icon of={scroll} /> Import a saved game, campaign or league
      </FileButton>
      <Failure text={error} />
    </div>
  );
}

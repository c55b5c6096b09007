import scroll from "icon:scroll-unfurled";
import { useRef } from "preact/hooks";
import { api } from "../app/api";
import { go, links } from "../app/route";
import { useAction } from "../app/useAction";
import { campaigns } from "../campaign/api";
import { leagues } from "../league/api";
import { Failure } from "../ui/Failure";
import { Icon } from "../ui/Icon";

/** Where the file's game, campaign or league now is. */
async function imported(file: File): Promise<string> {
  for (const series of [campaigns, leagues]) {
    if (await series.isFile(file)) return series.page((await series.import(file)).id);
  }
  return links.table((await api.import(file)).id);
}

export function ImportGame() {
  const input = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useAction();
  const bringIn = (from: HTMLInputElement) =>
    run(async () => {
      const file = from.files?.[0];
      if (file) go(await imported(file).finally(() => (from.value = "")));
    });
  return (
    <div class="import-game">
      <button
        type="button"
        class="button quiet"
        disabled={busy}
        onClick={() => input.current?.click()}
      >
        <Icon of={scroll} /> Import a saved game, campaign or league
      </button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => bringIn(event.currentTarget)}
      />
      <Failure text={error} />
    </div>
  );
}

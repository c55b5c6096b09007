import scroll from "icon:scroll-unfurled";
import { useRef } from "preact/hooks";
import { api } from "../app/api";
import { go, links } from "../app/route";
import { useAction } from "../app/useAction";
import { campaignLinks, campaigns } from "../campaign/api";
import { Failure } from "../ui/Failure";
import { Icon } from "../ui/Icon";

/** Where the file's game or campaign now is. */
async function imported(file: File): Promise<string> {
  if (await campaigns.isFile(file)) return campaignLinks.map((await campaigns.import(file)).id);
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
        <Icon of={scroll} /> Import a saved game or campaign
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

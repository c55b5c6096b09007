import scroll from "icon:scroll-unfurled";
import { useRef } from "preact/hooks";
import { api } from "../app/api";
import { go, links } from "../app/route";
import { useAction } from "../app/useAction";
import { Failure } from "../ui/Failure";
import { Icon } from "../ui/Icon";

export function ImportGame() {
  const input = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useAction();
  const bringIn = (from: HTMLInputElement) =>
    run(async () => {
      const file = from.files?.[0];
      const table = file && (await api.import(file).finally(() => (from.value = "")));
      if (table) go(links.table(table.id));
    });
  return (
    <div class="import-game">
      <button
        type="button"
        class="button quiet"
        disabled={busy}
        onClick={() => input.current?.click()}
      >
        <Icon of={scroll} /> Import a saved game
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

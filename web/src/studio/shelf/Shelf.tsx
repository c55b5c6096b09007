import { useState } from "preact/hooks";
import { useRequest } from "../../app/useRequest";
import type { StudioKind } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { studioApi } from "../api";
import { kindLook } from "../looks";
import { ImportPack } from "./ImportPack";
import { NewDialog } from "./NewDialog";
import { OwnFiles } from "./OwnFiles";
import "./shelf.css";

export function Shelf({ kinds }: { kinds: readonly StudioKind[] }) {
  const { value: shelf, error, reload } = useRequest(studioApi.shelf);
  const [making, setMaking] = useState("");
  const looks = kinds.map(({ kind, form }) => ({ kind, ...kindLook(kind, form.help) }));
  return (
    <>
      <header class="studio-head">
        <div>
          <h1>Studio</h1>
          <p class="muted">Make adventures and cards of your own, try them, and pass them round.</p>
        </div>
        <ImportPack onImported={reload} />
      </header>
      <Failure text={error} retry={reload} />
      {shelf && shelf.own.length > 0 && <OwnFiles files={shelf.own} onChange={reload} />}
      <section aria-labelledby="studio-new">
        <h2 id="studio-new">Make something new</h2>
        <ul class="studio-tiles">
          {looks
            .toSorted((a, b) => a.place - b.place)
            .map(({ kind, icon, title, sentence }) => (
              <li key={kind}>
                <button type="button" class="panel studio-tile" onClick={() => setMaking(kind)}>
                  <Icon of={icon} />
                  <strong>{title}</strong> <span>{sentence}</span>
                </button>
              </li>
            ))}
        </ul>
      </section>
      {shelf && (
        <p class="muted studio-folder">
          Your files are plain TOML, and any editor can change them: <code>{shelf.folder}</code>
        </p>
      )}
      {making && shelf && (
        <NewDialog
          heading={`New ${making}`}
          source={{ kind: making }}
          models={[...shelf.own, ...shelf.built_in].filter(({ kind }) => kind === making)}
          onClose={() => setMaking("")}
        />
      )}
    </>
  );
}

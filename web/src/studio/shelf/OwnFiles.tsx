import { useState } from "preact/hooks";
import { links } from "../../app/route";
import { useAction } from "../../app/useAction";
import type { StudioFile } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { toggled } from "../../ui/toggled";
import { studioApi } from "../api";
import { kindLook } from "../looks";

const hasDraft = ({ standing }: StudioFile) => standing === "draft" || standing === "outdated";

function FileLink({ file }: { file: StudioFile }) {
  const { icon, title } = kindLook(file.kind);
  return (
    <a class="studio-tile" href={links.studioFile(file.name)}>
      <Icon of={icon} />
      <strong>{file.title}</strong>
      <span>
        {title} · {file.name}
        {hasDraft(file) && <em> · Unsaved draft</em>}
      </span>
    </a>
  );
}

export function OwnFiles({ files, onChange }: { files: readonly StudioFile[]; onChange(): void }) {
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const { run, busy, error } = useAction();
  const deleted = files.filter(({ standing }) => standing === "deleted");
  return (
    <section aria-labelledby="studio-own">
      <div class="studio-head">
        <h2 id="studio-own">Your content</h2>
        <button
          type="button"
          class="button"
          disabled={busy || chosen.length === 0}
          onClick={() => run(() => studioApi.export(chosen))}
        >
          {chosen.length ? `Export ${chosen.length} as a pack` : "Tick files to export"}
        </button>
      </div>
      <Failure text={error} />
      {files.some((file) => hasDraft(file) && chosen.includes(file.name)) && (
        <p class="studio-warnings">A pack has the files as they are saved, without their drafts.</p>
      )}
      <ul class="studio-tiles">
        {files
          .filter((file) => !deleted.includes(file))
          .map((file) => (
            <li key={file.name} class="panel studio-own">
              <FileLink file={file} />
              <input
                type="checkbox"
                aria-label={`Export ${file.title}`}
                checked={chosen.includes(file.name)}
                onChange={() => setChosen(toggled(chosen, file.name))}
              />
            </li>
          ))}
      </ul>
      {deleted.length > 0 && (
        <details>
          <summary>Deleted ({deleted.length})</summary>
          <ul class="studio-tiles">
            {deleted.map((file) => (
              <li key={file.name} class="panel studio-own">
                <FileLink file={file} />
                <button
                  type="button"
                  class="button quiet"
                  aria-label={`Forget ${file.title}`}
                  onClick={() => run(() => studioApi.discard(file.name).then(onChange))}
                >
                  Forget
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

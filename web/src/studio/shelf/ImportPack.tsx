import { useState } from "preact/hooks";
import { useAction } from "../../app/useAction";
import type { PackSurvey } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { FileButton, JSON_FILES } from "../../ui/FileButton";
import { toggled } from "../../ui/toggled";
import { count } from "../../ui/words";
import { studioApi } from "../api";

interface Arrival {
  pack: Blob;
  survey: PackSurvey;
}

function Warnings({ title, lines }: { title: string; lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <section class="studio-warnings">
      <h3>{title}</h3>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </section>
  );
}

function ImportDialog({ pack, survey, onClose }: Arrival & { onClose(): void }) {
  const [overwrite, setOverwrite] = useState<readonly string[]>([]);
  const { run, busy, error } = useAction();
  const written =
    survey.files.filter(({ standing }) => standing === "new").length + overwrite.length;
  return (
    <Dialog title={survey.title || "A pack"} onClose={onClose}>
      <ul class="studio-arrivals">
        {survey.files.map(({ name, kind, title, standing, yours }) => (
          <li key={name}>
            <span>
              <strong>{title}</strong> <span class="muted">{kind || "deck list"}</span>
            </span>
            {standing === "differs" ? (
              <label>
                <input
                  type="checkbox"
                  checked={overwrite.includes(name)}
                  onChange={() => setOverwrite(toggled(overwrite, name))}
                />
                Replace your {yours}
              </label>
            ) : (
              <span class="muted">{standing === "new" ? "New" : "You have it"}</span>
            )}
          </li>
        ))}
      </ul>
      <Warnings title="Names that clash" lines={survey.clashes} />
      <Warnings title="Not playable as it is" lines={survey.faults} />
      <Failure text={error} />
      <button
        type="button"
        class="button primary"
        disabled={busy || written === 0}
        onClick={() => run(() => studioApi.import(pack, overwrite).then(onClose))}
      >
        Import {count(written, "file")}
      </button>
    </Dialog>
  );
}

/** Shows what a pack would change before it changes anything. */
export function ImportPack({ onImported }: { onImported(): void }) {
  const [arrival, setArrival] = useState<Arrival>();
  const { run, busy, error } = useAction();

  const look = (pack: File) =>
    run(async () => setArrival({ pack, survey: await studioApi.survey(pack) }));

  function close() {
    setArrival(undefined);
    onImported();
  }

  return (
    <>
      <FileButton accept={JSON_FILES} disabled={busy} onFile={look}>
        Import a pack
      </FileButton>
      <Failure text={error} />
      {arrival && <ImportDialog {...arrival} onClose={close} />}
    </>
  );
}

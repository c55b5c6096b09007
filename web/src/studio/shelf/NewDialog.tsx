import { useEffect, useRef, useState } from "preact/hooks";
import { go, links } from "../../app/route";
import { useAction } from "../../app/useAction";
import type { NewContent, StudioFile } from "../../protocol";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { studioApi } from "../api";
import "../form/form.css";

interface Props {
  heading: string;
  source: Partial<NewContent>;
  /** The files that it may be a copy of. */
  models?: readonly StudioFile[];
  onClose: () => void;
}

export function NewDialog({ heading, source, models = [], onClose }: Props) {
  const [title, setTitle] = useState("");
  const [place, setPlace] = useState(-1);
  const field = useRef<HTMLInputElement>(null);
  const { run, busy, error } = useAction();
  const model = models[place];
  const usual = model ? `${model.title}, revised` : heading;
  useEffect(() => field.current?.focus(), []);

  function create(event: Event) {
    event.preventDefault();
    const copied = model && { id: model.id, name: model.name };
    const wanted = { ...source, ...copied, title: title.trim() || usual };
    run(async () => go(links.studioFile(await studioApi.create(wanted))));
  }

  return (
    <Dialog title={heading} onClose={onClose}>
      <form class="studio-stack" onSubmit={create}>
        <label class="studio-field">
          Title
          <input
            ref={field}
            value={title}
            placeholder={usual}
            maxLength={100}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        {models.length > 0 && (
          <label class="studio-field">
            Start from
            <select value={place} onChange={(event) => setPlace(Number(event.currentTarget.value))}>
              <option value={-1}>A small example</option>
              {models.map((each, at) => (
                <option key={each.name + each.id} value={at}>
                  A copy of {each.title}
                  {each.name && " (yours)"}
                </option>
              ))}
            </select>
          </label>
        )}
        <Failure text={error} />
        <button type="submit" class="button primary" disabled={busy}>
          Create
        </button>
      </form>
    </Dialog>
  );
}

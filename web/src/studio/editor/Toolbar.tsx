import { useEffect, useState } from "preact/hooks";
import { go, links } from "../../app/route";
import { useAction } from "../../app/useAction";
import { campaignLinks } from "../../campaign/api";
import { FORMAT as LEAGUE } from "../../league/api";
import { PrintButton } from "../../print/PrintButton";
import type { StudioKind } from "../../protocol";
import { Failure } from "../../ui/Failure";
import { studioApi } from "../api";
import { NewDialog } from "../shelf/NewDialog";
import { MoreDialog } from "./MoreDialog";
import type { Workpiece } from "./workpiece";

/** What is played at more than one table has a page of its own to start from. */
const SERIES: Readonly<Record<string, (id: string) => string>> = {
  campaign: campaignLinks.story,
  cube: (id) => `${links.setup(LEAGUE)}/${id}`,
};

interface Props {
  piece: Workpiece;
  kind?: StudioKind;
  players: number;
}

/** Whatever plays, prints or exports the file saves it first. */
export function Toolbar({ piece, kind, players }: Props) {
  const { file, seen } = piece.known.value;
  const [dialog, open] = useState<"more" | "copy" | "around">();
  const { run, busy, error } = useAction();
  const close = () => open(undefined);
  const save = () => run(() => piece.save());
  const saved = (act: () => unknown) => () => run(() => piece.save().then(act));
  const unsaved = piece.unsent.value || file.standing !== "saved";

  useEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      save();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
  // A refusal was of the file as it then was.
  useEffect(() => void (error && run(() => undefined)), [seen, file.standing === "outdated"]);

  async function tryIt() {
    const fault = piece.known.value.remarks.find((remark) => remark.fault);
    if (fault) throw new Error(`Mend this first. ${fault.text}`);
    if (kind?.borrower) return open("around");
    const series = SERIES[file.kind]?.(encodeURIComponent(file.id));
    go(series ?? links.table((await studioApi.table(piece.name, players)).id));
  }

  return (
    <>
      <div class="studio-adders studio-toolbar">
        <button type="button" class="button" aria-disabled={!unsaved} onClick={save}>
          Save
        </button>
        <button type="button" class="button primary" disabled={busy} onClick={saved(tryIt)}>
          Try it
        </button>
        <PrintButton kind={file.kind} id={file.id} before={() => piece.save()} />
        <button type="button" class="button" onClick={saved(() => studioApi.export([piece.name]))}>
          Export
        </button>
        <button type="button" class="button" onClick={() => open("more")}>
          More
        </button>
      </div>
      <Failure text={error || piece.error.value} />
      {dialog === "more" && (
        <MoreDialog piece={piece} onCopy={() => open("copy")} onClose={close} />
      )}
      {(dialog === "copy" || dialog === "around") && (
        <NewDialog
          heading={
            dialog === "copy"
              ? `A copy of ${file.title}`
              : `New ${kind?.borrower} with these ${file.kind}`
          }
          source={{ kind: file.kind, name: piece.name, around: dialog === "around" }}
          onClose={close}
        />
      )}
    </>
  );
}

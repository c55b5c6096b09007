import { useAction } from "../../app/useAction";
import { Failure } from "../../ui/Failure";
import type { Workpiece } from "./workpiece";

const MOST_LINES = 12;

function OnlyIn({ title, text, other }: { title: string; text: string; other: string }) {
  const shared = new Set(other.split("\n"));
  const lines = text.split("\n").filter((line) => !shared.has(line));
  return (
    <div>
      <h3>{title}</h3>
      <pre>
        {lines.slice(0, MOST_LINES).join("\n") || "No line."}
        {lines.length > MOST_LINES && `\n… and ${lines.length - MOST_LINES} more`}
      </pre>
    </div>
  );
}

/** Shown while the draft and the file have each gone their own way. */
export function Conflict({ piece }: { piece: Workpiece }) {
  const { file, text, outside } = piece.known.value;
  const { run, error } = useAction();
  if (file.standing === "deleted") {
    return <p class="studio-conflict">This file has been deleted. Save it to bring it back.</p>;
  }
  if (file.standing !== "outdated") return null;
  return (
    <section class="studio-conflict" role="alert">
      <p>
        <b>{file.name} was changed outside the studio</b> since your draft began. Whichever you do
        not keep stays under Earlier versions.
      </p>
      <div class="studio-differences">
        <OnlyIn title="Only in the file" text={outside} other={text} />
        <OnlyIn title="Only in your draft" text={text} other={outside} />
      </div>
      <Failure text={error} />
      <div class="studio-adders">
        <button type="button" class="button" onClick={() => run(() => piece.discard())}>
          Keep the file
        </button>
        <button type="button" class="button" onClick={() => run(() => piece.save(outside))}>
          Keep my draft
        </button>
      </div>
    </section>
  );
}

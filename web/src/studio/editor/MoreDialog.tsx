import { go, links } from "../../app/route";
import { useAction } from "../../app/useAction";
import { useRequest } from "../../app/useRequest";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { count, timeAgo } from "../../ui/words";
import { studioApi } from "../api";
import type { Workpiece } from "./workpiece";

interface Props {
  piece: Workpiece;
  onCopy: () => void;
  onClose: () => void;
}

export function MoreDialog({ piece, onCopy, onClose }: Props) {
  const { name } = piece;
  const { standing } = piece.known.value.file;
  const earlier = useRequest(() => studioApi.earlier(name));
  const { run, busy, error } = useAction();
  const action = (label: string, act: () => unknown, look = "button") => (
    <button type="button" class={look} disabled={busy} onClick={() => run(act)}>
      {label}
    </button>
  );

  async function remove() {
    await piece.settle();
    await studioApi.delete(name);
    go(links.studio);
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <div class="studio-adders">
        {action("Make a copy", () => piece.settle().then(onCopy))}
        {standing === "draft" && action("Discard the draft", () => piece.discard().then(onClose))}
        {standing !== "deleted" && action("Delete", remove, "button danger")}
      </div>
      <Failure text={error || earlier.error} />
      <h3>Earlier versions</h3>
      {earlier.value?.length === 0 && (
        <p class="muted">Whatever you save over, discard or delete will be kept here.</p>
      )}
      <ul class="studio-arrivals">
        {earlier.value?.map(({ replaced, text }) => (
          <li key={replaced}>
            <details>
              <summary>
                Replaced {timeAgo(replaced)} · {count(text.split("\n").length, "line")}
              </summary>
              {action("Make it the draft", () => piece.replace(text).then(onClose))}
              <pre class="studio-earlier">{text}</pre>
            </details>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

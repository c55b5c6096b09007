import type { FellowInfo } from "../protocol";
import { confirmFirst } from "../ui/ConfirmDialog";
import { HOST } from "./api";

interface Props {
  fellow: FellowInfo;
  /** What they do, such as "plays Ada". */
  part: string;
  /** What comes of removing them. */
  leaving: string;
  /** Given to the host alone. */
  deeds?: { remove(id: string): unknown; awaitAnew(id: string): unknown };
}

/** One of a series' people, as an item of a `.fellow-list`. */
export function Fellow({ fellow: { id, name, awaited }, part, leaving, deeds }: Props) {
  const letInAnew = () =>
    confirmFirst({
      title: `Has ${name} lost their link?`,
      text: `The old one stops working. ${name} then opens the invitation, and chooses their name.`,
      verb: "Let them in anew",
      act: () => deeds?.awaitAnew(id),
    });
  const remove = () =>
    confirmFirst({
      title: `Remove ${name}?`,
      text: `${leaving} The invitation changes.`,
      verb: "Remove",
      act: () => deeds?.remove(id),
    });
  return (
    <li>
      <span>
        <strong>{name}</strong>{" "}
        <span class="muted">
          {part}
          {awaited && " (comes back by the invitation)"}
        </span>
      </span>
      {deeds && id !== HOST && !awaited && (
        <button type="button" class="button" onClick={letInAnew}>
          Lost link<span class="spoken">: {name}</span>
        </button>
      )}
      {deeds && id !== HOST && (
        <button type="button" class="button" onClick={remove}>
          Remove<span class="spoken"> {name}</span>
        </button>
      )}
    </li>
  );
}

import bin from "icon:trash-can";
import type { ComponentChildren } from "preact";
import { isHost } from "../app/keys";
import { Icon } from "../ui/Icon";
import { timeAgo } from "../ui/words";

interface Props {
  saved: { title: string; status: string; played_at: number };
  players: readonly string[];
  href: string;
  format?: string;
  onDelete: () => void;
  /** Its picture. */
  children: ComponentChildren;
}

/** A game, campaign or league to continue. */
export function SavedTile({ saved, players, href, format, onDelete, children }: Props) {
  return (
    <li class="panel saved-game" data-format={format}>
      <a href={href}>
        {children}
        <span>
          <strong>{saved.title}</strong>
          <span>{players.join(", ")}</span>
          <span>
            {saved.status} · {timeAgo(saved.played_at)}
          </span>
        </span>
      </a>
      {isHost.value && (
        <button
          type="button"
          class="button quiet"
          aria-label={`Delete ${saved.title}`}
          onClick={onDelete}
        >
          <Icon of={bin} />
        </button>
      )}
    </li>
  );
}

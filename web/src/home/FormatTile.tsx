import { links } from "../app/route";
import type { FormatLook } from "../formats";
import { openRules } from "../rules/RulesDialog";

/** `playable` is undefined until the server has said. */
export function FormatTile({ look, playable }: { look: FormatLook; playable?: boolean }) {
  return (
    <li class="format" data-format={look.id} data-playable={playable}>
      <look.Cover />
      <div class="format-words">
        <h2>{look.title}</h2>
        <p>{look.sentence}</p>
        {playable === false && <p class="format-later">Not yet available</p>}
        {playable && (
          <div class="format-actions">
            <a class="button primary" href={links.setup(look.id)}>
              Play <span class="spoken">{look.title}</span>
            </a>
            <button type="button" class="button" onClick={() => openRules(look.id)}>
              Rules
            </button>
          </div>
        )}
      </div>
    </li>
  );
}

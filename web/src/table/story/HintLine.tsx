import book from "icon:open-book";
import { prefer, preferences } from "../../app/preferences";
import { Symbols } from "../../cards/Symbols";
import { openRules } from "../../rules/RulesDialog";
import { Icon } from "../../ui/Icon";
import { hints } from "../state/game";

/** The newest unread rule comes first, since it is about what has just happened. */
export function HintLine({ format }: { format: string }) {
  const { hintsRead } = preferences.value;
  const unread = hints.value.filter(({ rule }) => !hintsRead.includes(rule));
  const hint = unread.at(-1);
  if (!hint) return null;
  return (
    <div class="hint" role="note">
      <Icon of={book} />
      <p>
        <Symbols text={hint.text} />{" "}
        <button type="button" class="link" onClick={() => openRules(format, hint.rule)}>
          Rule {hint.rule}
        </button>
      </p>
      {unread.length > 2 && (
        <button
          type="button"
          class="link"
          onClick={() => prefer({ hintsRead: [...hintsRead, ...unread.map(({ rule }) => rule)] })}
        >
          Skip all
        </button>
      )}
      <button
        type="button"
        class="button"
        onClick={() => prefer({ hintsRead: [...hintsRead, hint.rule] })}
      >
        Got it{unread.length > 1 && <small>+{unread.length - 1}</small>}
      </button>
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { lookOf } from "../../formats";
import type { TableInfo } from "../../protocol";
import { openRules } from "../../rules/RulesDialog";

interface Props {
  table: TableInfo;
  eyebrow: string;
  children?: ComponentChildren;
}

export function TablePoster({ table, eyebrow, children }: Props) {
  const look = lookOf(table.format);
  return (
    <div class="panel poster">
      <look.Cover />
      <div class="poster-words">
        <p class="eyebrow">{eyebrow}</p>
        <h1>{table.title}</h1>
        <p>{look.sentence}</p>
        {table.format !== "duel" && (
          <button type="button" class="link" onClick={() => openRules(table.format)}>
            Read the full rules
          </button>
        )}
        {children}
      </div>
    </div>
  );
}

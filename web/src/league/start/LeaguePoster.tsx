import type { ComponentChildren } from "preact";
import { CubeQuestCover } from "../../formats/cube-quest/Cover";
import { openRules } from "../../rules/RulesDialog";
import { FORMAT } from "../api";

interface Props {
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function LeaguePoster({ title, actions, children }: Props) {
  return (
    <div class="panel poster">
      <CubeQuestCover />
      <div class="poster-words">
        <p class="eyebrow">Cube Quest</p>
        <h1>{title}</h1>
        <p>{children}</p>
        <p class="muted">
          Everyone starts with 25 random cards. Each round you play all the others for ante, spend
          your gold in the shop, and rebuild. A knock-out Showdown ends the quest.
        </p>
        <div class="poster-actions">
          {actions}
          <button type="button" class="link" onClick={() => openRules(FORMAT)}>
            Read the full rules
          </button>
        </div>
      </div>
    </div>
  );
}

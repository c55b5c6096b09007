import cowl from "icon:cowled";
import mask from "icon:duality-mask";
import flames from "icon:pyromaniac";
import goggles from "icon:steampunk-goggles";
import helm from "icon:visored-helm";
import hood from "icon:warlock-hood";
import { pictureOf } from "../../cards/looks";
import type { ClassInfo, StoryInfo } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { cardIn } from "../cards";
import "./party.css";

const BUILT_IN = new Map([
  ["fire-mage", flames],
  ["paladin", helm],
  ["ranger", cowl],
  ["necromancer", hood],
  ["illusionist", mask],
  ["tinker", goggles],
]);

/** A class of a user's own has the picture of its greatest card. */
export function Portrait({ story, of }: { story: StoryInfo; of: ClassInfo }) {
  const frame = of.colors.length > 1 ? "gold" : of.colors.toLowerCase() || "c";
  return (
    <span class="portrait art" data-frame={frame}>
      <Icon of={BUILT_IN.get(of.id) ?? pictureOf(cardIn(story, of.cover).card)} />
    </span>
  );
}

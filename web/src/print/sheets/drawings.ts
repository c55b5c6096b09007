/** The build writes these out as JSON, so that a card has the same picture on paper as on screen. */
import key from "icon:key";
import banner from "icon:vertical-banner";
import trap from "icon:wolf-trap";
import { SYMBOLS } from "../../cards/glyphs";
import { BY_DEED, BY_SUBTYPE, BY_TYPE, BY_USE, type Pictures } from "../../cards/pictures";
import { FEATURE_ICONS } from "../../formats/dungeon/emblems";
import type { Drawing } from "../../ui/Icon";

const { boss, goal, object: lever } = FEATURE_ICONS;
const all: Record<string, Drawing> = { trap, boss, goal, lever, key, banner };
const symbols: Record<string, string> = {};
for (const [code, [drawing, name]] of Object.entries(SYMBOLS)) {
  all[code] = drawing;
  symbols[code] = name;
}

function keyOf(drawing: Drawing): string {
  const keys = Object.keys(all);
  const found = keys.find((each) => all[each] === drawing) ?? `picture-${keys.length}`;
  all[found] = drawing;
  return found;
}

const keyed = (pictures: Pictures) =>
  Object.fromEntries(Object.entries(pictures).map(([word, each]) => [word, each.map(keyOf)]));

export default {
  all,
  symbols,
  by_use: keyed(BY_USE),
  by_deed: keyed(BY_DEED),
  by_subtype: keyed(BY_SUBTYPE),
  by_type: keyed(BY_TYPE),
};

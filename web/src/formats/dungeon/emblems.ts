import skull from "icon:crowned-skull";
import flag from "icon:flying-flag";
import lever from "icon:lever";
import rune from "icon:rune-stone";

export const FEATURE_ICONS = { goal: flag, boss: skull, object: lever, other: rune } as const;

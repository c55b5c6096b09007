import columns from "icon:ancient-columns";
import ruins from "icon:castle-ruins";
import cave from "icon:cave-entrance";
import crypt from "icon:crypt-entrance";
import deadWood from "icon:dead-wood";
import signs from "icon:direction-signs";
import forest from "icon:forest";
import galleon from "icon:galleon";
import grass from "icon:high-grass";
import fort from "icon:hill-fort";
import castle from "icon:medieval-gate";
import mountains from "icon:mountain-road";
import oak from "icon:oak";
import wagon from "icon:old-wagon";
import peaks from "icon:peaks";
import pine from "icon:pine-tree";
import reed from "icon:reed";
import stones from "icon:stone-pile";
import tower from "icon:stone-tower";
import swamp from "icon:swamp";
import tombstone from "icon:tombstone";
import village from "icon:village";
import waves from "icon:waves";
import wheat from "icon:wheat";
import windmill from "icon:windmill";
import type { Drawing } from "../../ui/Icon";

/** A place's chief figure, what stands beside it, and what lies about. */
type Scenery = readonly [chief: Drawing, beside: Drawing, small: Drawing];

const ROAD: Scenery = [signs, oak, wagon];

const PLACES = new Map<string, Scenery>([
  ["village", [village, windmill, wheat]],
  ["forest", [forest, pine, pine]],
  ["swamp", [swamp, deadWood, reed]],
  ["cave", [cave, peaks, stones]],
  ["mountain", [mountains, peaks, pine]],
  ["ruin", [ruins, columns, stones]],
  ["crypt", [crypt, deadWood, tombstone]],
  ["tower", [tower, peaks, deadWood]],
  ["sea", [galleon, waves, waves]],
  ["castle", [castle, fort, grass]],
]);

export const sceneryOf = (place: string) => PLACES.get(place) ?? ROAD;

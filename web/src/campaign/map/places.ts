import columns from "icon:ancient-columns";
import ruins from "icon:ancient-ruins";
import bat from "icon:bat";
import castle from "icon:castle";
import crypt from "icon:crypt-entrance";
import deadWood from "icon:dead-wood";
import signs from "icon:direction-signs";
import cloud from "icon:fluffy-cloud";
import forest from "icon:forest";
import galleon from "icon:galleon";
import grass from "icon:high-grass";
import cave from "icon:mountain-cave";
import mountains from "icon:mountains";
import oak from "icon:oak";
import wagon from "icon:old-wagon";
import peaks from "icon:peaks";
import pine from "icon:pine-tree";
import raven from "icon:raven";
import reed from "icon:reed";
import seagull from "icon:seagull";
import stones from "icon:stone-pile";
import tower from "icon:stone-tower";
import swamp from "icon:swamp";
import tombstone from "icon:tombstone";
import village from "icon:village";
import waves from "icon:waves";
import wheat from "icon:wheat";
import windmill from "icon:windmill";
import type { Drawing } from "../../ui/Icon";

/** A place's chief figure, what stands beside it, what grows there, and what is in its sky. */
type Scenery = readonly [chief: Drawing, beside: Drawing, small: Drawing, sky: Drawing];

const ROAD: Scenery = [signs, oak, wagon, cloud];

const PLACES = new Map<string, Scenery>([
  ["village", [village, windmill, wheat, cloud]],
  ["forest", [forest, pine, pine, raven]],
  ["swamp", [swamp, deadWood, reed, bat]],
  ["cave", [cave, peaks, stones, bat]],
  ["mountain", [mountains, peaks, pine, cloud]],
  ["ruin", [ruins, columns, stones, raven]],
  ["crypt", [crypt, deadWood, tombstone, bat]],
  ["tower", [tower, peaks, deadWood, raven]],
  ["sea", [galleon, waves, waves, seagull]],
  ["castle", [castle, mountains, grass, bat]],
]);

export const sceneryOf = (place: string) => PLACES.get(place) ?? ROAD;

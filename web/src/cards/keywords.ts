import deathtouch from "mana:ability-deathtouch";
import defender from "mana:ability-defender";
import doublestrike from "mana:ability-doublestrike";
import firststrike from "mana:ability-firststrike";
import flying from "mana:ability-flying";
import haste from "mana:ability-haste";
import hexproof from "mana:ability-hexproof";
import indestructible from "mana:ability-indestructible";
import lifelink from "mana:ability-lifelink";
import menace from "mana:ability-menace";
import prowess from "mana:ability-prowess";
import reach from "mana:ability-reach";
import trample from "mana:ability-trample";
import vigilance from "mana:ability-vigilance";
import ward from "mana:ability-ward";
import type { Keyword } from "../protocol";
import type { Drawing } from "../ui/Icon";

const BADGES: Readonly<Record<string, Drawing>> = {
  flying,
  "first strike": firststrike,
  "double strike": doublestrike,
  deathtouch,
  lifelink,
  haste,
  menace,
  reach,
  trample,
  vigilance,
  defender,
  hexproof,
  indestructible,
  prowess,
  ward,
};

export function badgeOf(keyword: Keyword): Drawing | undefined {
  return BADGES[keyword.name.toLowerCase().replace(/ \{.*/, "")];
}

import cards from "icon:card-draw";
import deck from "icon:card-pick";
import cube from "icon:cube";
import raid from "icon:dragon-head";
import encounter from "icon:dungeon-gate";
import challenge from "icon:hydra";
import scenario from "icon:maze";
import other from "icon:scroll-unfurled";
import map from "icon:tower-flag";
import campaign from "icon:treasure-map";
import traps from "icon:wolf-trap";
import rooms from "icon:wooden-door";
import type { Drawing } from "../ui/Icon";
import { capitalised } from "../ui/words";

const LOOKS: Readonly<Record<string, readonly [Drawing, string]>> = {
  encounter: [encounter, "A deck of monsters and traps, with a boss."],
  campaign: [campaign, "Encounters on a map, with loot between."],
  scenario: [scenario, "A dungeon of rooms and modules, with a goal."],
  raid: [raid, "Bosses, and the Dungeon Master's deck."],
  cards: [cards, "Cards of your own, for any deck."],
  traps: [traps, "Traps for any encounter."],
  rooms: [rooms, "Rooms for any scenario."],
  cube: [cube, "A league's cards, heroes and emblems."],
  challenge: [challenge, "A horde or a hydra that runs itself."],
  map: [map, "Territory's lands and wilds."],
  deck: [deck, "A deck, with cards of its own."],
};

/** How a kind of file is shown. One from another package comes last, with its type's own words. */
export function kindLook(kind: string, help = "") {
  const [icon, sentence] = LOOKS[kind] ?? [other, help];
  const place = Object.keys(LOOKS).indexOf(kind);
  return { icon, sentence, title: capitalised(kind || "unknown"), place: place < 0 ? 99 : place };
}

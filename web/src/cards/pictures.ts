import alienBug from "icon:alien-bug";
import angelOutfit from "icon:angel-outfit";
import anvil from "icon:anvil";
import aura from "icon:aura";
import barbarian from "icon:barbarian";
import barbute from "icon:barbute";
import bat from "icon:bat";
import battleAxe from "icon:battle-axe";
import bearHead from "icon:bear-head";
import beastEye from "icon:beast-eye";
import blackKnightHelm from "icon:black-knight-helm";
import boar from "icon:boar";
import boltSpellCast from "icon:bolt-spell-cast";
import bookCover from "icon:book-cover";
import bowman from "icon:bowman";
import broadsword from "icon:broadsword";
import bull from "icon:bull";
import burningMeteor from "icon:burning-meteor";
import cardDraw from "icon:card-draw";
import carnivorousPlant from "icon:carnivorous-plant";
import castleRuins from "icon:castle-ruins";
import centaur from "icon:centaur";
import chariot from "icon:chariot";
import checkedShield from "icon:checked-shield";
import cog from "icon:cog";
import cowled from "icon:cowled";
import crab from "icon:crab";
import crocJaws from "icon:croc-jaws";
import crossedChains from "icon:crossed-chains";
import crystalBall from "icon:crystal-ball";
import cursedStar from "icon:cursed-star";
import daemonSkull from "icon:daemon-skull";
import deliveryDrone from "icon:delivery-drone";
import devilMask from "icon:devil-mask";
import dinosaurRex from "icon:dinosaur-rex";
import djinn from "icon:djinn";
import dragonHead from "icon:dragon-head";
import dualityMask from "icon:duality-mask";
import dwarfFace from "icon:dwarf-face";
import eagleHead from "icon:eagle-head";
import egyptianBird from "icon:egyptian-bird";
import elephant from "icon:elephant";
import elfHelmet from "icon:elf-helmet";
import evilTree from "icon:evil-tree";
import fairy from "icon:fairy";
import fireRay from "icon:fire-ray";
import fireSilhouette from "icon:fire-silhouette";
import fireball from "icon:fireball";
import floatingTentacles from "icon:floating-tentacles";
import flyingTrout from "icon:flying-trout";
import forest from "icon:forest";
import foxHead from "icon:fox-head";
import frog from "icon:frog";
import gargoyle from "icon:gargoyle";
import gecko from "icon:gecko";
import gemPendant from "icon:gem-pendant";
import ghost from "icon:ghost";
import giant from "icon:giant";
import goat from "icon:goat";
import goblin from "icon:goblin";
import goblinHead from "icon:goblin-head";
import golemHead from "icon:golem-head";
import gooeyDaemon from "icon:gooey-daemon";
import gorilla from "icon:gorilla";
import greekSphinx from "icon:greek-sphinx";
import griffinSymbol from "icon:griffin-symbol";
import healing from "icon:healing";
import holySymbol from "icon:holy-symbol";
import hoodedAssassin from "icon:hooded-assassin";
import hoodedFigure from "icon:hooded-figure";
import horseHead from "icon:horse-head";
import hound from "icon:hound";
import hydra from "icon:hydra";
import ifrit from "icon:ifrit";
import impLaugh from "icon:imp-laugh";
import island from "icon:island";
import krakenTentacle from "icon:kraken-tentacle";
import lightningHelix from "icon:lightning-helix";
import lightningStorm from "icon:lightning-storm";
import lion from "icon:lion";
import magicPortal from "icon:magic-portal";
import magicShield from "icon:magic-shield";
import magicSwirl from "icon:magic-swirl";
import magnifyingGlass from "icon:magnifying-glass";
import meat from "icon:meat";
import minotaur from "icon:minotaur";
import monkFace from "icon:monk-face";
import mountedKnight from "icon:mounted-knight";
import muscleUp from "icon:muscle-up";
import mushroomGills from "icon:mushroom-gills";
import ninjaHead from "icon:ninja-head";
import octopus from "icon:octopus";
import ogre from "icon:ogre";
import openTreasureChest from "icon:open-treasure-chest";
import orcHead from "icon:orc-head";
import peaks from "icon:peaks";
import pegasus from "icon:pegasus";
import pirateCaptain from "icon:pirate-captain";
import pointyHat from "icon:pointy-hat";
import psychicWaves from "icon:psychic-waves";
import rabbit from "icon:rabbit";
import rallyTheTroops from "icon:rally-the-troops";
import rat from "icon:rat";
import raven from "icon:raven";
import rhinocerosHorn from "icon:rhinoceros-horn";
import robotAntennas from "icon:robot-antennas";
import robotGolem from "icon:robot-golem";
import runeStone from "icon:rune-stone";
import salamander from "icon:salamander";
import samuraiHelmet from "icon:samurai-helmet";
import scarabBeetle from "icon:scarab-beetle";
import scarecrow from "icon:scarecrow";
import scorpion from "icon:scorpion";
import scrollUnfurled from "icon:scroll-unfurled";
import seaDragon from "icon:sea-dragon";
import shamblingZombie from "icon:shambling-zombie";
import sharkJaws from "icon:shark-jaws";
import siegeTower from "icon:siege-tower";
import skeleton from "icon:skeleton";
import skullCrossedBones from "icon:skull-crossed-bones";
import slime from "icon:slime";
import snake from "icon:snake";
import spartanHelmet from "icon:spartan-helmet";
import spectre from "icon:spectre";
import spellBook from "icon:spell-book";
import spermWhale from "icon:sperm-whale";
import spiderAlt from "icon:spider-alt";
import spikedDragonHead from "icon:spiked-dragon-head";
import spikedTentacle from "icon:spiked-tentacle";
import sprout from "icon:sprout";
import spyglass from "icon:spyglass";
import squirrel from "icon:squirrel";
import stagHead from "icon:stag-head";
import stoneTower from "icon:stone-tower";
import stoneWall from "icon:stone-wall";
import sunbeams from "icon:sunbeams";
import swamp from "icon:swamp";
import swordman from "icon:swordman";
import tritonHead from "icon:triton-head";
import troll from "icon:troll";
import turtle from "icon:turtle";
import unicorn from "icon:unicorn";
import vampireDracula from "icon:vampire-dracula";
import vikingHead from "icon:viking-head";
import visoredHelm from "icon:visored-helm";
import warlockHood from "icon:warlock-hood";
import werewolf from "icon:werewolf";
import wheat from "icon:wheat";
import wingedSword from "icon:winged-sword";
import wizardFace from "icon:wizard-face";
import wolfHead from "icon:wolf-head";
import womanElfFace from "icon:woman-elf-face";
import wyvern from "icon:wyvern";
import zeppelin from "icon:zeppelin";
import type { Drawing } from "../ui/Icon";

export type Pictures = Readonly<Record<string, readonly Drawing[]>>;

/** A creature's kind comes before its class, so a Goblin Wizard is drawn as a goblin. */
export const BY_SUBTYPE: Pictures = {
  Dragon: [dragonHead, spikedDragonHead],
  Drake: [wyvern],
  Goblin: [goblinHead, goblin],
  Angel: [angelOutfit],
  Demon: [daemonSkull],
  Devil: [devilMask],
  Imp: [impLaugh],
  Zombie: [shamblingZombie],
  Skeleton: [skeleton],
  Vampire: [vampireDracula],
  Spirit: [ghost],
  Specter: [spectre],
  Elemental: [ifrit, fireSilhouette],
  Hellion: [seaDragon],
  Phoenix: [egyptianBird],
  Golem: [golemHead],
  Construct: [robotGolem],
  Gargoyle: [gargoyle],
  Wall: [stoneWall],
  Giant: [giant],
  Ogre: [ogre],
  Orc: [orcHead],
  Troll: [troll],
  Minotaur: [minotaur],
  Centaur: [centaur],
  Elf: [womanElfFace, elfHelmet],
  Dwarf: [dwarfFace],
  Faerie: [fairy],
  Merfolk: [tritonHead],
  Sphinx: [greekSphinx],
  Hydra: [hydra],
  Dinosaur: [dinosaurRex],
  Werewolf: [werewolf],
  Wolf: [wolfHead],
  Dog: [hound],
  Fox: [foxHead],
  Cat: [lion],
  Bear: [bearHead],
  Boar: [boar],
  Ape: [gorilla],
  Elephant: [elephant],
  Beast: [beastEye],
  Bird: [eagleHead, raven],
  Griffin: [griffinSymbol],
  Pegasus: [pegasus],
  Unicorn: [unicorn],
  Horse: [horseHead],
  Snake: [snake],
  Serpent: [seaDragon],
  Wurm: [seaDragon],
  Lizard: [salamander],
  Salamander: [salamander],
  Frog: [frog],
  Spider: [spiderAlt],
  Insect: [scarabBeetle],
  Rat: [rat],
  Bat: [bat],
  Fish: [flyingTrout],
  Kraken: [krakenTentacle],
  Treefolk: [evilTree],
  Plant: [carnivorousPlant],
  Fungus: [mushroomGills],
  Ooze: [slime],
  Knight: [mountedKnight, blackKnightHelm],
  Soldier: [visoredHelm, spartanHelmet, barbute, swordman],
  Wizard: [wizardFace, pointyHat],
  Shaman: [warlockHood],
  Warlock: [warlockHood],
  Cleric: [monkFace],
  Monk: [monkFace],
  Druid: [cowled],
  Rogue: [hoodedFigure],
  Assassin: [hoodedAssassin],
  Ninja: [ninjaHead],
  Archer: [bowman],
  Pirate: [pirateCaptain],
  Warrior: [vikingHead],
  Berserker: [barbarian],
  Barbarian: [barbarian],
  Saproling: [sprout],
  Dryad: [sprout],
  Crocodile: [crocJaws],
  Turtle: [turtle],
  Crab: [crab],
  Squirrel: [squirrel],
  Octopus: [octopus],
  Scorpion: [scorpion],
  Rhino: [rhinocerosHorn],
  Ox: [bull],
  Leviathan: [spermWhale],
  Shark: [sharkJaws],
  Rabbit: [rabbit],
  Goat: [goat],
  Elk: [stagHead],
  Horror: [spikedTentacle],
  Eldrazi: [floatingTentacles],
  Sliver: [alienBug],
  Djinn: [djinn],
  Scarecrow: [scarecrow],
  Thopter: [deliveryDrone],
  Robot: [robotAntennas],
  Myr: [robotAntennas],
  Servo: [robotAntennas],
  Nightmare: [gooeyDaemon],
  Shapeshifter: [dualityMask],
  Illusion: [psychicWaves],
  Kavu: [gecko],
  Samurai: [samuraiHelmet],
  Artificer: [anvil],
  Scout: [spyglass],
  Plains: [wheat],
  Island: [island],
  Swamp: [swamp],
  Mountain: [peaks],
  Forest: [forest],
  Equipment: [broadsword, battleAxe, wingedSword],
  Vehicle: [chariot, zeppelin],
  Saga: [bookCover],
  Siege: [siegeTower],
  Clue: [magnifyingGlass],
  Food: [meat],
  Treasure: [openTreasureChest],
  Curse: [cursedStar],
  Aura: [aura, holySymbol],
};

/** For a card that nothing more particular fits. */
export const BY_TYPE: Pictures = {
  Boss: [daemonSkull],
  Creature: [cowled, swordman],
  Planeswalker: [magicPortal],
  Land: [castleRuins, stoneTower],
  Artifact: [gemPendant, crystalBall, cog],
  Enchantment: [runeStone, magicSwirl],
  Instant: [boltSpellCast],
  Sorcery: [scrollUnfurled, spellBook],
};

/** A spell has no subtype that says much, so it is drawn by a word of its text. */
export const BY_DEED: Pictures = {
  prevent: [magicShield],
  "can't attack": [crossedChains],
  damage: [fireball, lightningHelix, burningMeteor, fireRay, lightningStorm],
  destroy: [skullCrossedBones],
  exile: [sunbeams],
  create: [rallyTheTroops],
  "gets -": [crossedChains],
  lifelink: [holySymbol],
  "+": [muscleUp, wingedSword],
  life: [healing],
  draw: [cardDraw],
};

/** Equipment that adds no power is no weapon. */
export const BY_USE: Pictures = { "+0/": [checkedShield] };

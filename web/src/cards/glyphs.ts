import black from "mana:b";
import colorless from "mana:c";
import energy from "mana:e";
import green from "mana:g";
import phyrexian from "mana:p";
import red from "mana:r";
import snow from "mana:s";
import tap from "mana:tap";
import blue from "mana:u";
import untap from "mana:untap";
import white from "mana:w";
import type { Drawing } from "../ui/Icon";

/** Each symbol's drawing, and its name in words. */
export const SYMBOLS: Readonly<Record<string, readonly [Drawing, string]>> = {
  W: [white, "white"],
  U: [blue, "blue"],
  B: [black, "black"],
  R: [red, "red"],
  G: [green, "green"],
  C: [colorless, "colourless"],
  S: [snow, "snow"],
  E: [energy, "energy"],
  P: [phyrexian, "Phyrexian"],
  T: [tap, "tap"],
  Q: [untap, "untap"],
};

import type { UseTool } from "../../protocol";

/** A field of a tool's form, which fills one field of the message. */
export type Field =
  | {
      readonly kind: "number";
      readonly key: "amount" | "other";
      readonly label: string;
      readonly low: number;
    }
  | { readonly kind: "text"; readonly label: string; readonly examples: readonly string[] }
  | { readonly kind: "zone" | "mana" | "until" | "player" | "host" };

export interface ManualTool {
  readonly id: string;
  readonly name: string;
  /** What it is used on. A "target" is a permanent or a player. */
  readonly on: "card" | "permanent" | "spell" | "player" | "target";
  readonly fields: readonly Field[];
  readonly start: Partial<Pick<UseTool, "amount" | "word" | "until">>;
}

const amount = (label: string, low = 1): Field => ({ kind: "number", key: "amount", label, low });
const words = (label: string, ...examples: string[]): Field => ({ kind: "text", label, examples });
const UNTIL: Field = { kind: "until" };
const KEYWORDS = [
  "flying",
  "first strike",
  "deathtouch",
  "haste",
  "hexproof",
  "indestructible",
  "lifelink",
  "menace",
  "reach",
  "trample",
  "vigilance",
];
const TOKENS = [
  "1/1 white Soldier creature",
  "1/1 white Spirit creature with flying",
  "2/2 black Zombie creature",
  "Treasure",
  "Clue",
  "Food",
];

function tool(
  id: string,
  name: string,
  on: ManualTool["on"],
  fields: Field[] = [],
  start: ManualTool["start"] = {},
): ManualTool {
  return { id, name, on, fields, start };
}

const ONE = { amount: 1 };
const CARDS = [amount("Cards")];

export const TOOL_GROUPS: Readonly<Record<string, readonly ManualTool[]>> = {
  Cards: [
    tool("move", "Move", "card", [{ kind: "zone" }], { word: "graveyard" }),
    tool("tap", "Tap", "permanent"),
    tool("untap", "Untap", "permanent"),
    tool("destroy", "Destroy", "permanent"),
    tool("damage", "Damage", "target", [amount("Damage")], ONE),
    tool(
      "counters",
      "Counters",
      "target",
      [
        amount("Add, or remove if negative", -999),
        words("Kind", "+1/+1", "-1/-1", "loyalty", "charge", "poison", "energy"),
      ],
      { amount: 1, word: "+1/+1" },
    ),
    tool("counter", "Counter a spell", "spell"),
  ],
  Changes: [
    tool("boost", "Power and toughness", "permanent", [
      amount("Power", -999),
      { kind: "number", key: "other", label: "Toughness", low: -999 },
      UNTIL,
    ]),
    tool("grant", "Give a keyword", "permanent", [words("Keyword", ...KEYWORDS), UNTIL]),
    tool("remove", "Lose abilities", "permanent", [
      words("Keyword, or nothing for all", ...KEYWORDS),
      UNTIL,
    ]),
    tool("control", "Change control", "permanent", [{ kind: "player" }, UNTIL], {
      until: "forever",
    }),
    tool("attach", "Attach", "permanent", [{ kind: "host" }]),
    tool("transform", "Transform", "permanent"),
    tool("copy", "Copy as a token", "permanent"),
  ],
  Players: [
    tool("life", "Life", "player", [amount("Gain, or lose if negative", -999)], ONE),
    tool("mana", "Mana", "player", [{ kind: "mana" }]),
    tool("token", "Make a token", "player", [amount("Tokens"), words("Token", ...TOKENS)], ONE),
    tool("draw", "Draw", "player", CARDS, ONE),
    tool("look", "Look at the top", "player", CARDS, ONE),
    tool("reveal", "Reveal the top", "player", CARDS, ONE),
    tool("search", "Search a library", "player", [{ kind: "zone" }], { word: "hand" }),
    tool("shuffle", "Shuffle", "player"),
  ],
};

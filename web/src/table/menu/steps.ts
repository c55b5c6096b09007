/** The steps in which a player can get priority, by the engine's names for them. */
export const STEPS: Readonly<Record<string, string>> = {
  upkeep: "Upkeep",
  draw: "Draw",
  main1: "First main phase",
  begin_combat: "Beginning of combat",
  attackers: "Attackers",
  blockers: "Blockers",
  damage: "Combat damage",
  end_combat: "End of combat",
  main2: "Second main phase",
  end: "End step",
};

export interface Phase {
  readonly name: string;
  readonly steps: readonly string[];
}

export const PHASES: readonly Phase[] = [
  { name: "Begin", steps: ["untap", "room", "upkeep", "draw"] },
  { name: "Main", steps: ["main1"] },
  { name: "Attack", steps: ["begin_combat", "attackers"] },
  { name: "Block", steps: ["blockers"] },
  { name: "Damage", steps: ["first_damage", "damage", "end_combat"] },
  { name: "Main 2", steps: ["main2"] },
  { name: "End", steps: ["end", "cleanup"] },
];

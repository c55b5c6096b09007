"""Each rule in one line, for the first time that it comes up in someone's first game."""

from typing import Final

HINTS: Final = {
    "R3": "The raiders are a team: each has their own life, and they see each other's hands.",
    "R4": "The DM has no life to lose. Damage aimed at the DM goes to a boss.",
    "R6": "Bosses come in order. Twins come together, and both must be defeated.",
    "R7": "A boss's printed power and hit points are multiplied by the number of raiders.",
    "R8": "Damage to a boss lasts from turn to turn. At 0 hit points it is defeated.",
    "R9": "Only a boss can heal a boss or raise its maximum. Lowering its toughness takes HP once.",
    "R10": "Only a boss's own text can change its counters.",
    "R11": "By default, a boss that would be removed stays, and loses one raider's share of HP.",
    "R12": "Defeat the Final Boss to win. If every raider is out at once, the DM wins.",
    "R13": "The next boss is face up, above the fight. Point at it to read it.",
    "R14": "When a fight is won, the next boss enters at once, tapped.",
    "R15": "An Encounter is an enchantment that lasts until its boss is defeated.",
    "R16": "Attack the boss itself. It strikes back unless tapped, and its minions may block.",
    "R17": "The raid opens with a few turns to prepare in, before the first boss enters.",
    "R18": "In a pre-raid turn you may play two basic lands, and the DM does nothing.",
    "R19": "A fallen raider returns when the fight is won, with five basic lands and a creature.",
    "R20": "A raider's third elimination is for good. The bosses get no weaker.",
}

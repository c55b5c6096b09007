"""Each rule in one line, for the first time that it comes up in someone's first game."""

from typing import Final

HINTS: Final = {
    "T1": "The map is 64 shuffled lands: about ten of each basic land, and 14 nonbasic ones.",
    "T2": "Before the shuffle, each player may swap five basic lands for ones of another type.",
    "T3": "Nobody knows a face-down land until someone claims it.",
    "T4": "Your deck has no lands: all of your land mana comes from the map.",
    "T5": "Your commander can be cast from the command zone, for {2} more each time.",
    "T6": "You start with one land in the row nearest you.",
    "T7": "Adjacent lands share an edge.",
    "T8": "Once a turn, claim an unoccupied land next to yours: a face-down one, or an opponent's.",
    "T9": "A creature is cast onto a free land of yours, which nobody can then claim.",
    "T10": "A creature with no free land waits off the map, and cannot attack or block.",
    "T11": "Each turn, a creature may attack, or move to a free land of yours beside it: not both.",
    "T12": "A creature can attack a player only if it stands beside one of their lands.",
    "T13": "Only creatures that stand beside an attacker can block it.",
    "T14": "A creature with defender never moves, but may share its land with one without.",
    "T15": "Spells and abilities reach across the whole map.",
    "T16": "A lost land is turned face down, and an opponent exchanges it with another.",
    "T17": "Win by bringing the others to no life, or by taking their last land.",
    "T18": "A wild holds its land until it is killed. Attack it from beside it; it strikes back.",
}

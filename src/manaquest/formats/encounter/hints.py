"""Each rule in one line, for the first time that it comes up in someone's first game."""

from typing import Final

HINTS: Final = {
    "E1": "The party takes its turn together: you see each other's hands and block for each other.",
    "E2": "The party shares one life total.",
    "E3": "Each player starts with one small creature from their deck, ready to attack.",
    "E5": "Your first mulligan is free.",
    "E6": "A small deck never runs out: its graveyard is shuffled back in.",
    "E7": "A room's creatures enter at once, and its other cards are cast for free.",
    "E8": "Kill every creature in a room to move on. Linger, and the next room comes to you.",
    "E9": "A boss that stands alone follows the party from room to room until the deck is empty.",
    "E10": "Once a room has no creatures, you may pick up the Equipment left in it.",
    "E11": "When the party moves on, the room's traps, artifacts and enchantments stay behind.",
    "E12": "The dungeon is no player: it has no life, hand or library, and cannot be targeted.",
    "E13": "The dungeon pays no mana or life, but uses each ability only once a turn.",
    "E14": "The dungeon has no hand: it plays what it would draw, and what you bounce comes back.",
    "E15": "Your creatures attack the dungeon's creatures directly, and those strike back.",
    "E16": "The dungeon's creatures attack the party, and you block as usual.",
    "E17": "To win, empty the encounter deck and beat the boss.",
    "E18": "The boss is indestructible while a card is left in the encounter deck.",
    "E19": "After the first room, each land that the dungeon reveals springs a trap.",
    "E21": "A lasting trap works until the party moves on. Nothing can remove it.",
    "E22": "Some encounters spring traps in the first room.",
    "E25": "Two lands in a row bring a Curse, which stays for the whole encounter.",
    "E26": "Every dungeon creature that can attack does.",
    "E27": "The dungeon uses every ability that it can, before combat.",
    "E28": "The dungeon helps only its own creatures and harms only the party.",
    "E29": "Whatever can harm a player is aimed at a player.",
    "E30": "Among creatures, the dungeon aims at the strongest that it can affect.",
}

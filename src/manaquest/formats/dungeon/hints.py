"""Each rule in one line, for the first time that it comes up in someone's first game."""

from typing import Final

HINTS: Final = {
    "D1": "Meet every part of the goal, and the whole party wins.",
    "D2": "A Boss cannot be removed: it loses a third of its Health instead.",
    "D4": "A room holds only so many creatures. Those that do not fit wait, phased out.",
    "D6": "A new door draws a room, and you turn it so that one of its doors meets yours.",
    "D7": "A door that faces a blank wall is one-way.",
    "D8": "With no door left to open, an Interact adds one.",
    "D9": "A room's effect and its enemies come when it is first entered.",
    "D10": "Entering a cleared room rolls the planar die: chaos refills it, planeswalk speeds you.",
    "D11": "Modules add enemies, locks and things to interact with.",
    "D12": "Your token is you: equip it, enchant it and attack with it. Nothing can remove it.",
    "D14": "A hit on your token costs you life, less its toughness, but always at least 1.",
    "D15": "In place of combat you have two actions: Move, Combat, Interact, Loot or Swap.",
    "D16": "Crossing a room takes 1 to 4 Moves, by its size. Your progress is kept.",
    "D17": "Take Combat twice, and your attackers untap for the second.",
    "D18": "You can target only what is in your room, or in a straight line of open doors.",
    "D19": "A creature's Health starts at its printed toughness, and lost Health stays lost.",
    "D20": "A hit takes its damage less the victim's toughness, but always at least 1 Health.",
    "D21": "What you attack hits back, tapped or not, and divides its damage among the attackers.",
    "D23": "After three turns with no combat, your creatures heal 1 Health each turn.",
    "D24": "Only flying or reach can fight a flyer. Trample carries a kill into the next enemy.",
    "D25": "You carry two loot cards, and cast them as if from your hand.",
    "D27": "A cleared room can be looted once. What you leave lies there for later.",
    "D29": "Enemies act after the turn of the player whom they go for.",
    "D30": "An enemy goes for the first player it sees, and then for whoever hit it last.",
}

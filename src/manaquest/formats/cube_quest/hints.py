"""Each rule that comes up at the table, in one line."""

from typing import Final

HINTS: Final = {
    "C4": "Whoever alone paid 2 gold says who goes first. The winner takes the gold in the ante.",
    "C5": "Each player has put a card into the ante. The winner keeps both.",
    "C14": "The Showdown is best of three, with no ante. A game's loser says who starts the next.",
    "C15": "Heroes start on the battlefield, and an emblem works all game. Neither is anted.",
}

CHALLENGE_HINTS: Final = {
    **HINTS,
    "H2": "The challenge sleeps through its first turns. Use them to get ready.",
    "H3": "Each turn it turns up cards from its deck, and plays them all for free.",
    "H4": "It attacks with everything, and never blocks.",
    "H5": "Attack the heads directly. They do not strike back, but bite on their own turn.",
    "H6": "For each head that falls, the hydra turns up cards, and any Heads among them grow.",
    "H7": "You win when no head is left.",
    "H9": "The horde's deck is its life: each point of damage mills a card.",
    "H10": "Once its deck is empty, kill its last creature or outlast five of its turns, to win.",
}

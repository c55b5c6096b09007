"""Each rule that comes up at the table, in one line."""

from typing import Final

HINTS: Final = {
    "C4": "Whoever alone paid 2 gold says who goes first. The winner takes the gold in the ante.",
    "C5": "Each player has put a card into the ante. The winner keeps both.",
    "C14": "The Showdown is best of three, with no ante. A game's loser says who starts the next.",
    "C15": "Heroes start on the battlefield, and an emblem works all game. Neither is anted.",
}

"""E32: the built-in class decks, in the order in which seats get them."""

from typing import Final

CLASS_DECKS: Final = ("fire-mage", "paladin", "ranger", "necromancer", "illusionist", "tinker")

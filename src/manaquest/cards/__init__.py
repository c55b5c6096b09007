"""Plain facts: cards, mana costs, types and the ability tree."""

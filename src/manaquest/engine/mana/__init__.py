"""Mana: what can make it, how a cost can be met, and paying it (CR 106, 601.2g, 605)."""

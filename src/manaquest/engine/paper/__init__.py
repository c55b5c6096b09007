"""Seats whose library, hand and mana are on the real table.

Such a seat holds stand-ins, so that drawing, milling and the like need no rules of their own. Its
player is asked what a card is, or how many there are, only when the game must know.
"""

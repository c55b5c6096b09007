"""Manaquest: Magic: the Gathering as an adventure."""

"""Bringing in real cards, from the files and services of MTGJSON and Scryfall."""

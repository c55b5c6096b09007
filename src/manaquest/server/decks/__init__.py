"""Decks as the browser handles them: lists of names, which may still hold slips."""

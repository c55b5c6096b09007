"""The Magic English of bosses and Encounters. docs/magic-english.md lists it."""

from manaquest.formats.raid.phrases import events, hit_points, keywords, nouns, terms

__all__ = ["events", "hit_points", "keywords", "nouns", "terms"]

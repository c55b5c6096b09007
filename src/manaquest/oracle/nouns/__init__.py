"""Noun phrases: objects, players, places and amounts."""

"""Tuning content to a win rate, and telling whether a change made a difference."""

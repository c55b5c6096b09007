"""Many games: playing them, and what they show."""

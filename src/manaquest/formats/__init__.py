"""The ways to play. Each is one folder over the engine's seams."""

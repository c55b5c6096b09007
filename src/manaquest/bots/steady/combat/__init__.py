"""A small model of combat, and the attacks and blocks that are planned on it."""

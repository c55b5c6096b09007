"""Events, for triggers."""

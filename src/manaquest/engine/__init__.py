"""The rules of Magic: synchronous, with no I/O, clock or global randomness."""

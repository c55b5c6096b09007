"""A league, as a state machine with no I/O: each command takes a `League` and gives the next."""

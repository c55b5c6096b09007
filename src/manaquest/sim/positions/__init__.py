"""Playing positions: a board, a few scripted plays, and the state that the rules lead to."""

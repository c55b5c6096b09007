"""C16: the hydra and the horde."""

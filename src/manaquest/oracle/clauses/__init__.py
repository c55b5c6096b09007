"""How verb phrases join into sentences, with their conditions and durations."""

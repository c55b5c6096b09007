from collections import Counter

import pytest

from manaquest.library.decks import read_deck_list


@pytest.fixture
def read(real_library):
    """A list as one line: its main deck, sideboard and commanders, with `?` after unknown names."""

    def summary(text):
        listed = read_deck_list(real_library, text)
        parts = []
        for lines in (listed.main, listed.sideboard, listed.commander):
            counts = Counter()
            for line in lines:
                counts[line.name + "?" * (line.card is None)] += line.copies
            parts.append("; ".join(f"{copies} {name}" for name, copies in counts.items()))
        return " | ".join(parts).rstrip(" |")

    return summary

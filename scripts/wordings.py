"""How often a slip in a real card's text is mended by a wording that the studio offers.

Each automated card of a seeded sample gets one slip in one word. A slip counts if it leaves text
unread, and is mended if a wording gives the card its own words back. It needs real cards.
"""

import argparse
import re
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from manaquest.cards.card import Face
from manaquest.formats.catalogue import load_phrases
from manaquest.library.library import Library
from manaquest.oracle import compile_card, compile_face
from manaquest.oracle.wording import normalise, paragraphs
from manaquest.studio.wordings import advice_for

SLIPS: dict[str, Callable[[str, int], str]] = {
    "letter dropped": lambda word, at: word[:at] + word[at + 1 :],
    "letters swapped": lambda word, at: word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :],
    "word dropped": lambda word, at: "",
    "word doubled": lambda word, at: f"{word} {word}",
}


def words_of(face: Face) -> list[str]:
    return [normalise(line, face).lower() for line in paragraphs(face.text)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slips", type=int, default=400)
    wanted, chance = parser.parse_args().slips, Random(0)
    load_phrases()
    cards = [entry.card for entry in Library().database.entries()]
    chance.shuffle(cards)
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    seconds: list[float] = []
    for card in cards:
        face = replace(card.front, text="\n".join(paragraphs(card.front.text)))
        words = list(re.finditer(r"(?<= )[a-z]{3,}\b(?!')", face.text))
        if len(seconds) == wanted:
            break
        if not words or not compile_card(card).automated:
            continue
        word, slip = chance.choice(words), chance.choice(list(SLIPS))
        typed = SLIPS[slip](word[0], chance.randrange(1, len(word[0])))
        wrong = replace(face, text=face.text[: word.start()] + typed + face.text[word.end() :])
        if not compile_face(wrong).unread:
            continue
        start = time.process_time()
        offered = [replace(face, text=e.text) for a in advice_for(wrong) for e in a.wordings]
        seconds.append(time.process_time() - start)
        right = [words_of(each) == words_of(face) for each in offered]
        counts[slip].update(slips=1, first=any(right[:1]), offered=any(right))
    for slip, count in sorted(counts.items()):
        first, among = (count[key] / count["slips"] for key in ("first", "offered"))
        print(f"{slip:16} {count['slips']:4} slips: first {first:.0%}, offered {among:.0%}")
    print(f"CPU seconds a card: median {statistics.median(seconds):.3f}, most {max(seconds):.2f}")


if __name__ == "__main__":
    main()

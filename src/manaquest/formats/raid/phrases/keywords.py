"""R5-R6, R15: the card types Boss and Encounter, and the keywords that place them in a raid."""

import re
from typing import Final

from manaquest.cards import tree as t
from manaquest.formats.raid.tree import NamesItsBoss, RaidKeyword
from manaquest.oracle import register_card_type, register_line_reader

_SMALL_WORD: Final = "(?:of|the|and|at|in|on|to|under|beneath|de|la)"
_WORD: Final = r"[^\W\da-z][\w'’-]*"
_PLACE: Final = re.compile(
    rf"({_WORD}(?: (?:{_WORD}|{_SMALL_WORD})){{0,7}})(?: [-–—]|:)? #?([0-9]{{1,3}}) ?([a-zA-Z]?)\.?"
)
_APPLIES_TO: Final = re.compile(r"Encounter(?: ?[-–—:]| for) (.{1,200}?)\.?")


def raid_keyword(text: str) -> RaidKeyword | None:
    """The raid's name is written as a title, which keeps a sentence from passing for one.

    >>> raid_keyword("Heart of Winter 3a").suffix, raid_keyword("Each raider pays 3")
    ('a', None)
    """
    found = _PLACE.fullmatch(text)
    return found and RaidKeyword(found[1], int(found[2]), found[3].lower(), text=text)


def encounter_keyword(text: str) -> t.Ability | None:
    """
    >>> encounter_keyword("Encounter - Emberdeep 2").number
    2
    >>> encounter_keyword("Encounter: Old Cinderjaw").boss
    'Old Cinderjaw'
    """
    if found := _APPLIES_TO.fullmatch(text):
        return raid_keyword(found[1]) or NamesItsBoss(found[1], text=text)
    return raid_keyword(text)


register_card_type("Boss", instructions=False)
register_card_type("Encounter", instructions=False)
register_line_reader("Boss", raid_keyword)
register_line_reader("Encounter", encounter_keyword)

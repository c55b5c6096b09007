"""How people say things, and how Magic does. Each is only a guess, for the grammar to confirm."""

import re
from collections.abc import Iterator
from typing import Final

_START: Final = r"(^|[,:.] )"
_NUMBER: Final = r"(\d+|X|an?|one|two|three|four|five|six|seven|eight|nine|ten)"
_SIZE: Final = r"([+-]\d+/[+-]\d+)"

_IDIOMS: Final = (
    (r"\b(?:kill|slay|smash|shatter)(s?)\b", r"destroy\1"),
    (r"\b(?:banish|vanish)\b", "exile"),
    (r"\bremove (.+?) from (?:the game|play)", r"exile \1"),
    (r"\b(?:stun|freeze|exhaust)(s?)\b", r"tap\1"),
    (r"\b(?:summon|spawn|make)(s?)\b", r"create\1"),
    (r"\b(?:throw|toss)(s?) away\b", r"discard\1"),
    (r"\b(?:pick up|take) (\w+ cards?)", r"draw \1"),
    (r"\b(?:health|hit ?points?|HP|life points?|lives)\b", "life"),
    (
        rf"\b(?:heal|recover|regain|restore|get)(s?)(?: for)? {_NUMBER}(?: life)?(?=[.,]| and|$)",
        r"gain\1 \2 life",
    ),
    (
        rf"{_START}([^,:.]+?) (?:takes?|suffers?|receives?) {_NUMBER}(?: points of)? damage",
        r"\1~ deals \3 damage to \2",
    ),
    (rf"{_START}(?:deal|do|inflict) {_NUMBER}(?: damage)? (?:to|on)", r"\1~ deals \2 damage to"),
    (
        rf"\b(?:hits?|damages?|burns?) ([^,:.]+?) for {_NUMBER}(?: damage)?",
        r"deals \2 damage to \1",
    ),
    (r"\b(?:does|inflicts) (\w+) damage", r"deals \1 damage"),
    (r"\b(?:everyone|everybody|every player)\b", "each player"),
    (r"\b(?:the party|every hero|each hero|each enemy|the enemy)(?! creature)\b", "each opponent"),
    (r"\b(?:all|the) (player|opponent|raider)s (\w+)", r"each \1 \2s"),
    (r"\b(?:all|the) (player|opponent|raider)s\b", r"each \1"),
    (r"\bevery\b", "each"),
    (r"\b(?:monster|minion|unit)(s?)\b", r"creature\1"),
    (r"\b(?:enemy|opposing) creature\b", "creature an opponent controls"),
    (r"\b(?:enemy|opposing) creatures\b", "creatures your opponents control"),
    (r"\b(?:all )?(?:your|my|friendly|allied) (\w+s)\b", r"\1 you control"),
    (r"\b(?:friendly|allied) creature\b", "creature you control"),
    (r"\ban? ([\w ]+?) of your choice", r"target \1"),
    (rf"\bgive ([^,:.]+?) {_SIZE}", r"\1 gets \2"),
    (r"\bgive ([^,:.]+) (\w+)(?= until|\.)", r"\1 gains \2"),
    (rf"\b(?:gain|receive)(s?) {_SIZE}", r"get\1 \2"),
    (r"\bget(s?) (?=[a-z]{4})", r"gain\1 "),
    (r"\+(\d+) (?:attack|power|strength)", r"+\1/+0"),
    (r"\+(\d+) (?:defen[cs]e|toughness|armou?r)", r"+0/+\1"),
    (
        r"\b(?:for (?:one|a|the|this|the rest of the) turn|"
        r"(?:un)?till? (?:the )?end of (?:the |this |your )?turn|EOT)\b",
        "until end of turn",
    ),
    (r"\b(?:is|gets) (?:killed|slain|destroyed)\b", "dies"),
    (r"\b(?:is (?:played|summoned)|appears|arrives|enters play)\b", "enters"),
    (r"\b(?:each|every) time\b", "whenever"),
    (
        r"^(?:at the (?:start|beginning) of|on) (your|each|every) turn,?",
        r"at the beginning of \1 upkeep,",
    ),
    (r"^at the end of (your|each|every) turn,?", r"at the beginning of \1 end step,"),
    (r"^(?:each|every) turn,?", "at the beginning of your upkeep,"),
    (r"\bat the start of\b", "at the beginning of"),
    (r"\bdeck\b", "library"),
    (r"\bdiscard pile\b", "graveyard"),
    (r"\b(?:cannot|can not|may not|cant)\b", "can't"),
    (r"\b(\w+) random (cards?)", r"\1 \2 at random"),
    (r"^tap(?: ~| this \w+)?(?:[:,]| to) ", "{T}: "),
    (r"\b(\d+) mana\b", r"{\1}"),
    (r"\b(\d+/\d+ [\w ]+?)(?: creature)?(?: token)?(?<!s)(?=\.| with|$)", r"\1 creature token"),
    (r"\b(\d+/\d+ [\w ]+?)(?: creature)?(?: token)?s(?=\.| with|$)", r"\1 creature tokens"),
    (r"\bthis (?=enters|dies|attacks|blocks|deals|gets)", "~ "),
    (r"\bfl[yi]ers\b", "creatures with flying"),
    (r"\bsteal(s?)\b", r"gain\1 control of"),
    (r"\bis immune to\b", "has protection from"),
    (r"\b(?:extra|further) (?=cards?|traps?)", "more "),
    (r"\b(?:is at|reaches|drops to) half (?:life|health|HP)\b", "falls to half its hit points"),
)
_COMPILED: Final = [(re.compile(said, re.IGNORECASE), meant) for said, meant in _IDIOMS]
IDIOM_WORDS: Final = re.findall(r"(?<=[:|])[a-z]{5,}(?=[|)])", " ".join(e for e, _ in _IDIOMS))
"""A slip in one of these is worth mending too."""


def in_magic_words(text: str) -> Iterator[str]:
    """The text with each idiom in turn put right.

    >>> list(in_magic_words("Each player takes 2 damage."))
    ['~ deals 2 damage to Each player.']
    """
    for said, meant in _COMPILED:
        if (changed := said.sub(meant, text)) != text:
            yield changed

"""Brings printed text to one wording: no reminders, no ability words, and `~` for its own name.

A name after "named" is put in «marks», and a list of modes is closed with ¶.
"""

import re
from typing import Final

from manaquest.cards.card import Face
from manaquest.cards.subtypes import CREATURE_TYPES

_TYPOGRAPHY: Final = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "«": "<", "»": ">"}
)
_REMINDER = re.compile(r"\([^()]*\)")
_LABEL = re.compile(r"(^|• | \")([A-Z][^—•:{}\"|]{1,40}?) — (?=[^•\s])")
_MEANINGFUL_LABEL = re.compile(
    r"[IVX, ]+$|(Boast|Exhaust|Forecast|Max speed|Solved|To solve|Companion|Visit|Prize|Power-up"
    r"|Partner|Choose|When|Whenever|At|If|You|Each|Target|Khans|Dragons|Abzan|Jeskai|Mardu|Sultai"
    r"|Temur|Mirran|Phyrexian|Legion|NCR|Brotherhood|Enclave|Believe|Doubt)\b"
)
_CHAPTER_LABEL = re.compile(r"^([IVX, ]+ — )[A-Z][^—•:{}\"|.]{1,40}? — (?=[^•\s])")
_BRACKETED_LOYALTY = re.compile(r"^\[([+-]?\w+)\]:")
_NO_ARTICLE: Final = (
    r"(^|When |Whenever |[.:] |counters? on ){}"
    r"(?= (?:enters|attacks|dies|deals|gets|gains|has)\b|\.)"
)
"""Where a word such as Beast can only be a legend's name, and no creature type."""
_DIE_ROW = re.compile(r"\d+([—–-]\d+|\+)? \| ")
_RENAMED: Final = {
    "enters the battlefield": "enters",
    "enter the battlefield": "enter",
    "comes into play": "enters",
    "come into play": "enter",
    "leaves play": "leaves the battlefield",
    "from play": "from the battlefield",
    "into play": "onto the battlefield",
    " to your mana pool": "",
    "is unblockable": "can't be blocked",
    "are unblockable": "can't be blocked",
    "target creature or player": "any target",
    "Totem armor": "Umbra armor",
    "Play this ability": "Activate",
}
"""Wordings of older printings."""
_OLD_WORDS = re.compile(f"(?:{'|'.join(_RENAMED)})\\b")
_NAME_WORD = r"[A-Z][\w'-]*"
_NAMED = rf"{_NAME_WORD}(?: (?:of |the |of the )?{_NAME_WORD})*"
_LEGENDARY_TOKEN = re.compile(r'«([^»]+)», a legendary [^."]+ with (?:[^."]*"[^"]+")+')


def paragraphs(text: str) -> list[str]:
    """The lines of a text without reminders, each with the modes that are listed beneath it.

    >>> paragraphs("Flying (It soars.)\\nChoose one —\\n• Scry 1.")
    ['Flying', 'Choose one — • Scry 1.']
    """
    lines: list[str] = []
    for raw in text.splitlines():
        line = " ".join(_REMINDER.sub("", raw).split()).replace(" .", ".").replace(" ,", ",")
        if line.startswith("•") and lines:
            lines[-1] += f" {line}"
        elif lines and _is_row(line, lines[-1]):
            lines[-1] += f" • {line.removeprefix('+ ')}"
        elif line:
            lines.append(line)
    return lines


def _is_row(line: str, heading: str) -> bool:
    """A mode of a spree, or a row of a die's table."""
    if line.startswith("+ {"):
        return heading.startswith("Spree")
    return bool(_DIE_ROW.match(line)) and "oll a d" in heading


def normalise(line: str, face: Face) -> str:
    """
    >>> normalise("Raid — Zada gets +1/+1.", Face("Zada, Grinder", "Legendary Creature"))
    '~ gets +1/+1.'
    """
    line = line.translate(_TYPOGRAPHY)
    line = _BRACKETED_LOYALTY.sub(r"\1:", line)
    if " — " in line:
        line = _CHAPTER_LABEL.sub(r"\1", line)
        line = _LABEL.sub(lambda m: m[0] if _MEANINGFUL_LABEL.match(m[2]) else m[1], line)
    name = face.name.translate(_TYPOGRAPHY)
    if "named " in line:
        one = rf"({re.escape(name)}(?!\w| [A-Z])|{_NAMED}(?:, {_NAMED}(?=, reveal|, put))?)"
        line = re.sub(rf"\bnamed {one}", r"named «\1»", line)
        line = re.sub(rf"(?<=» )(and|or) {one}", r"\1 «\2»", line)
    if " legendary " in line:
        line = re.sub(rf"(?<=reate )({_NAMED})(?=, a legendary)", r"«\1»", line)
        line = _LEGENDARY_TOKEN.sub(_token_calls_itself_this, line)
    for own in _own_names(name, face.type_line):
        if own in line and own != line:  # A line of one word is a keyword, whatever the name.
            line = _replace_name(line, own)
    if "," in name and (short := name.partition(",")[0]) in CREATURE_TYPES:
        line = re.sub(_NO_ARTICLE.format(short), r"\1~", line)
    if "•" in line:
        line = line.replace(" | ", " : ") + " ¶"
    return _OLD_WORDS.sub(lambda old: _RENAMED[old[0]], line)


def _token_calls_itself_this(token: re.Match[str]) -> str:
    """CR 201.5: in its own abilities, a token's name means that token."""
    heading, quote, abilities = token[0].partition('"')
    own_name = re.compile(rf"(?<![«\w]){re.escape(token[1])}\b(?![ ,]*[A-Z])")
    return heading + quote + own_name.sub("this token", abilities)


def printed_name(face: Face) -> str:
    """What the text calls its own card."""
    names = _own_names(face.name, face.type_line)
    return next((name for name in names if name in face.text), face.name or "this")


def _own_names(name: str, type_line: str) -> list[str]:
    """CR 201.5c: a legend may be called by a short form of its name."""
    names = [name, name.removeprefix("A-")]
    if "Legendary" in type_line or "," in name:
        names.append(names[1].partition(",")[0])
        names += [re.split(r",| the | of ", names[1])[0], names[1].split(" ")[0].rstrip(",")]
    elif "Boss" in type_line:
        names.append(re.split(r" the | of ", name)[0])
    short = (n for n in names[1:] if n not in CREATURE_TYPES and n != "The" and len(n) > 1)
    return [own for own in dict.fromkeys([name, *short]) if own.strip()]


def _replace_name(line: str, name: str) -> str:
    first, *rest = line.split(name)
    for after in rest:
        inside_word = first[-1:].isalnum() or after[:1].isalnum() or after[:1] == "-"
        inside_name = first.count("«") > first.count("»")
        first += (name if inside_word or inside_name else "~") + after
    return first

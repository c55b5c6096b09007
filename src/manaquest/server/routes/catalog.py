"""What can be played, and each format's rules."""

import re
from functools import lru_cache

from manaquest.bots import BOTS, DEFAULT_BOT
from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import Offering, broken_formats, format_names, offering
from manaquest.library.content.shelf import Shelved
from manaquest.library.library import Library
from manaquest.library.text_files import read_text
from manaquest.server.protocol.lobby import (
    Adventure,
    Catalog,
    FormatInfo,
    HouseRule,
    Rule,
    Rulebook,
    RuleSection,
)
from manaquest.server.refusals import NotFound
from manaquest.server.routing import Call, Routes, Who
from manaquest.server.table.card_views import printed_view

routes = Routes()


@routes.get("catalog")
def catalog(call: Call) -> Catalog:
    library = call.site.library
    problems = broken_formats()
    as_of = library.refresh(), library.database.revision()
    formats = tuple(_format(name, library, as_of, problems) for name in format_names())
    bots = sorted(BOTS, key=lambda bot: bot != DEFAULT_BOT)
    return Catalog(formats, tuple(bots), tuple(dict.fromkeys(problems)))


@routes.get("rules/{format}", Who.ANYONE)
def rules(call: Call) -> Rulebook:
    name = call.path["format"]
    offered = offering(name) if name in format_names() else None
    if offered and offered.rulebook:
        return read_rulebook(offered.rulebook.read_text(encoding="utf-8"))
    if offered and offered.blurb:
        return Rulebook(title=offered.title, introduction=offered.blurb, sections=())
    raise NotFound("That format has no rules of its own.")


def read_rulebook(markdown: str) -> Rulebook:
    r"""
    >>> read_rulebook("# Tag\nRun.\n## End\n- **T1** Stop\n  at dusk.").sections
    (RuleSection(title='End', rules=(Rule(id='T1', text='Stop at dusk.'),)),)
    """
    (title, introduction), *parts = (
        part.partition("\n")[::2] for part in re.split(r"^## ", markdown, flags=re.MULTILINE)
    )
    brief = re.findall(r"^- (.*)", dict(parts).get("In brief", ""), re.MULTILINE)
    sections = []
    for heading, text in parts:
        numbered = re.findall(r"^- \*\*(\S+?)\*\* (.*(?:\n +.*)*)", text, re.MULTILINE)
        listed = tuple(Rule(id, " ".join(words.split())) for id, words in numbered)
        sections.append(RuleSection(heading, listed))
    return Rulebook(
        title=title.removeprefix("# "),
        brief=tuple(brief),
        introduction=" ".join(introduction.split()),
        sections=tuple(each for each in sections if each.rules),
    )


def _format(name: str, library: Library, as_of: object, problems: list[str]) -> FormatInfo:
    offered = offering(name)
    return FormatInfo(
        id=name,
        title=offered.title,
        fewest_seats=offered.players[0],
        most_seats=offered.players[-1],
        decks=offered.default_decks,
        adventures=_adventures(offered, library, as_of, problems),
        master=offered.master_seat or "",
        blurb=offered.blurb,
    )


def _adventures(
    offered: Offering, library: Library, as_of: object, problems: list[str]
) -> tuple[Adventure, ...]:
    """A file with a fault is left out, and keeps no other from being played."""
    kind = offered.content_type
    found = []
    for item in library.shelf.of_kind(kind.kind_name()).values() if kind else ():
        try:
            found.append(_adventure(offered, library, item, (read_text(item.path), as_of)))
        except InputError as error:
            problems.append(str(error))
    return tuple(sorted(found, key=lambda each: each.id != offered.default_content))


@lru_cache(maxsize=512)
def _adventure(offered: Offering, library: Library, item: Shelved, as_of: object) -> Adventure:
    """It is read again when what it is `as_of` changes."""
    synopsis = offered.synopsis(library, item.path)
    fields = (
        HouseRule(
            key=rule.key,
            label=rule.label,
            kind=rule.kind,
            default=rule.value,
            help=rule.help,
            low=rule.low,
            high=rule.high,
            choices=rule.choices,
        )
        for rule in synopsis.house_rules
    )
    return Adventure(
        id=item.id,
        title=synopsis.title,
        description=synopsis.blurb,
        cover=printed_view(synopsis.cover) if synopsis.cover else None,
        house_rules=tuple(fields),
        alone=dict(synopsis.alone),
    )

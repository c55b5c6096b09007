"""Sorts kits into the four parts of a page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal, get_args

from msgspec import Struct

from manaquest.cards.errors import InputError
from manaquest.cards.types import parse_type_line
from manaquest.formats.catalogue import Offering
from manaquest.formats.kits import Piece, Sheet, counted
from manaquest.library.library import Library
from manaquest.printing.faces import PrintedCard, faces_of
from manaquest.printing.pulling import Pull, pull_list
from manaquest.printing.subjects import Subject

Paper = Literal["a4", "letter"]
Part = Literal["sheet", "pull-list", "rules", "cards"]
PARTS: Final[tuple[Part, ...]] = get_args(Part)
CARDS_A_PAGE: Final = 9
MOST_CARDS: Final = 300 * CARDS_A_PAGE


class Options(Struct, frozen=True, kw_only=True):
    paper: Paper = "a4"
    ink_saving: bool = False
    parts: tuple[Part, ...] = PARTS


@dataclass(frozen=True)
class Job:
    """All that could be printed, whichever parts are wanted."""

    title: str
    sheets: list[tuple[Subject, Sheet]]
    pulls: dict[str, list[Pull]]
    formats: list[Offering]
    faces: list[tuple[PrintedCard, int]]
    """Each with its number of copies."""
    has_real_cards: bool
    """Whether `proxies` would make a difference."""

    @property
    def sizes(self) -> dict[Part, int]:
        """How many sheets, real cards, summaries and printed cards there are."""
        return {
            "sheet": len(self.sheets),
            "pull-list": sum(pull.copies for shelf in self.pulls.values() for pull in shelf),
            "rules": len(self.formats),
            "cards": sum(copies for _, copies in self.faces),
        }

    @property
    def descriptions(self) -> dict[Part, str]:
        """Of the parts that it has."""
        sizes = self.sizes
        pages = counted(-(-sizes["cards"] // CARDS_A_PAGE), "page")
        words: dict[Part, str] = {
            "sheet": counted(sizes["sheet"], "scenario sheet"),
            "pull-list": f"a pull list of {counted(sizes['pull-list'], 'real card')}",
            "rules": "the rules in short",
            "cards": f"{counted(sizes['cards'], 'card')} on {pages}",
        }
        return {part: words[part] for part in PARTS if sizes[part]}

    @property
    def pulled_piles(self) -> int:
        return len({pile for shelf in self.pulls.values() for e in shelf for pile in e.piles})

    def check(self, parts: Sequence[Part]) -> None:
        sizes = self.sizes
        if not any(sizes[part] for part in parts):
            has = ", ".join(self.descriptions)
            instead = f" It has: {has}." if has else ""
            raise InputError(f"{self.title} has nothing of that to print.{instead}")
        if "cards" in parts and sizes["cards"] > MOST_CARDS:
            raise InputError(
                f"That is {sizes['cards']:,} cards, and one page holds {MOST_CARDS:,}. "
                "Print less at a time, or leave out the cards."
            )


def job_for(library: Library, subjects: Sequence[Subject], *, proxies: bool = False) -> Job:
    """With `proxies`, real cards are printed as the others are, but for basic lands."""
    has_real_cards = False
    faces: list[tuple[PrintedCard, int]] = []
    real: list[tuple[str, Piece]] = []
    for kit in (subject.kit for subject in subjects):
        for pile in kit.piles:
            place = " · ".join(dict.fromkeys((kit.title, pile.title)))
            for piece in pile.pieces:
                basic = "Basic" in parse_type_line(piece.card.front.type_line).supertypes
                is_real = library.is_real(piece.card)
                has_real_cards |= is_real and not basic
                if is_real and (basic or not proxies):
                    real.append((place if subjects[1:] else pile.title, piece))
                else:
                    faces += [(face, piece.copies) for face in faces_of(piece, place)]
    formats = dict.fromkeys(each.format for each in subjects if each.format)
    return Job(
        title=", ".join(dict.fromkeys(each.kit.title for each in subjects)),
        sheets=[(subject, sheet) for subject in subjects for sheet in subject.kit.sheets],
        pulls=pull_list(real),
        formats=[each for each in formats if each.summary or each.rulebook],
        faces=faces,
        has_real_cards=has_real_cards,
    )

"""Cube Quest: a league of duels, in which decks grow by ante and by shopping."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import Arrangement, ContentKind, Entrant, Offering, Synopsis
from manaquest.formats.checking import unread_warnings
from manaquest.formats.cube_quest.content import CubeFile
from manaquest.formats.cube_quest.cubes import BUILT_IN_CUBE, CARDS_A_PLAYER, build_cube, load_cube
from manaquest.formats.cube_quest.duels import LeagueDuel
from manaquest.formats.cube_quest.hints import HINTS
from manaquest.formats.cube_quest.kit import cube_kit
from manaquest.formats.cube_quest.league.starting import PLAYERS
from manaquest.formats.house_rules import house_rules_of
from manaquest.library.content.reader import Source
from manaquest.library.library import Library


def check_cube(library: Library, source: Source[CubeFile]) -> Iterator[str]:
    cube = build_cube(library, source)
    yield from unread_warnings(source, [*cube.cards, *(ware.card for ware in cube.wares)])
    least = PLAYERS[0] * CARDS_A_PLAYER
    if 0 < len(cube.cards) < least and not cube.rules.repeat:
        doubt = f"two players need {least} cards, and the cube has {len(cube.cards)} (C1)."
        yield str(source.error(f"{doubt} Add more, or repeat = true under [rules].", "main"))


class CubeQuestOffering(Offering):
    title = "Cube Quest"
    rules = LeagueDuel()
    players = PLAYERS
    default_players = 4
    default_decks = ("fire-mage", "paladin")
    content_type = CubeFile
    default_content = BUILT_IN_CUBE
    content_kinds = (ContentKind(CubeFile, check_cube, cube_kit),)
    rulebook = Path(__file__).with_name("rules.md")
    summary = Path(__file__).with_name("summary.md")
    hints = HINTS

    def arrange(
        self,
        library: Library,
        content: str | Path | None,
        entrants: Sequence[Entrant],
        house_rules: Mapping[str, object] | None = None,
    ) -> Arrangement:
        raise InputError("A game of Cube Quest belongs to a league. Start a league instead.")

    def synopsis(self, library: Library, content: str | Path) -> Synopsis:
        cube = load_cube(library, content)
        return Synopsis(cube.title, cube.blurb, None, house_rules_of(cube.rules))


OFFERING = CubeQuestOffering()

"""A cube for a league at a real table: its cards, its heroes, and a score sheet."""

from collections.abc import Iterator

from manaquest.formats.cube_quest.content import CubeFile
from manaquest.formats.cube_quest.cubes import CARDS_A_PLAYER, Cube, build_cube
from manaquest.formats.cube_quest.settings import Settings
from manaquest.formats.house_rules import house_rules_of, with_house_rules
from manaquest.formats.kits import Kit, Party, Piece, Pile, Section, Sheet, pile_of
from manaquest.library.content.reader import Source
from manaquest.library.library import Library

ROUNDS_ON_A_SHEET = 6


def cube_kit(library: Library, source: Source[CubeFile], party: Party) -> Kit:
    """Each player may buy any ware, so there is a copy for each (C15)."""
    cube = build_cube(library, source)
    rules = with_house_rules(cube.rules, party.house_rules)
    wares = [
        Piece(
            card=ware.card,
            copies=party.players,
            notes=(f"{ware.kind.capitalize()}: costs {ware.price} gold",),
            picture="banner" if ware.kind == "emblem" else "",
        )
        for ware in cube.wares
    ]
    rounds = [str(n + 1) for n in range(min(rules.max_rounds or 99, ROUNDS_ON_A_SHEET))]
    sections = [
        Section("Set-up", rows=[*_set_up(cube, rules, party.players)]),
        Section(
            "Score",
            "For each round, write the wins and then the gold left after shopping.",
            columns=("Seat", "Name", *(f"Round {n}" for n in rounds)),
            rows=[(n + 1, "", *[""] * len(rounds)) for n in range(party.players)],
        ),
        Section(
            "Heroes and emblems",
            "" if rules.heroes else "These are sold only if the table agrees to play with them.",
            columns=("For sale", "Gold", "Text"),
            rows=[(each.card.name, each.price, each.card.front.text) for each in cube.wares],
        ),
    ]
    piles = [Pile("Heroes and emblems", tuple(wares)), pile_of("Cube", cube.cards)]
    return Kit(cube.title, piles, [Sheet(cube.title, cube.blurb, sections)])


def _set_up(cube: Cube, rules: Settings, players: int) -> Iterator[tuple[str, str]]:
    wanted = players * CARDS_A_PLAYER
    if cube.sets:
        yield "Cards", f"Open packs until you have {wanted} cards that are no basic lands."
    else:
        short = wanted - len(cube.cards)
        lack = f" It is {short} short, so some must be repeated." * (short > 0)
        yield "Cards", f"Count off {wanted} of the cube's {len(cube.cards)}.{lack}"
    yield "Basic lands", f"{3 * players} of each for the first decks, and more for later ones."
    usual = {rule.key: rule.value for rule in house_rules_of(Settings())}
    for rule in house_rules_of(rules):
        if rule.value != usual[rule.key]:
            value = ("Yes" if rule.value else "No") if rule.kind == "switch" else rule.value
            yield rule.label, f"{str(value).capitalize()}. {rule.help}"

"""T1, T18: a map for a real table."""

from manaquest.cards.card import Deck
from manaquest.formats.kits import Kit, Party, Section, Sheet, in_words, pile_of
from manaquest.formats.territory.content import MapFile
from manaquest.formats.territory.loading import MapLoader
from manaquest.formats.territory.state import EACH_BASIC, NONBASICS
from manaquest.library.content.reader import Source
from manaquest.library.library import Library


def map_kit(library: Library, source: Source[MapFile], party: Party) -> Kit:
    loader = MapLoader(library, source, party.house_rules)
    setting = loader.setting([Deck("", ())] * party.players)
    lands = (*setting.nonbasics, *setting.makeweights)
    drawn = f"Draw {NONBASICS} at random from: " * (len(lands) > NONBASICS)
    rows = [
        ("Basic lands", f"{EACH_BASIC} of each."),
        ("Nonbasic lands", f"{drawn}{in_words(lands)}."),
    ]
    if loader.rules.nonbasics == "pile":
        rows += [("The pile", "Draw first from the nonbasic lands in the players' sideboards.")]
    if setting.swapping == "none":
        rows += [("Swaps", "No basic lands are swapped.")]
    edges = "an edge or a corner" if setting.diagonals else "an edge"
    rows += [("Adjacent", f"Lands that share {edges}.")]
    if setting.wild_share:
        share = f"{setting.wild_share}% of the lands outside the starting rows"
        rows += [("Wilds", f"Lay one face down on {share}: {in_words(setting.wild_pile)}.")]
    piles = [
        pile_of("Land deck", (*lands, *setting.basics * EACH_BASIC)),
        pile_of("Wilds", setting.wild_pile),
    ]
    sheet = Sheet(source.title, source.value.blurb, [Section("Set-up", rows=rows)])
    return Kit(source.title, piles, [sheet])

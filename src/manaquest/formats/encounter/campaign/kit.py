"""A campaign for a real table: its story, each stage's sheet, and cards enough for any stage."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from manaquest.formats.encounter.campaign.content import CampaignFile
from manaquest.formats.encounter.campaign.loading import load_story
from manaquest.formats.encounter.campaign.story import Stage, Story
from manaquest.formats.encounter.kit import TRAPS, encounter_kit
from manaquest.formats.kits import Kit, Party, Piece, Pile, Section, Sheet, pile_of, tally
from manaquest.library.content.reader import Source
from manaquest.library.library import Library


def campaign_kit(library: Library, source: Source[CampaignFile], party: Party) -> Kit:
    story = load_story(library, source)
    library = library.with_cards(story.cards.values())
    kits = [
        encounter_kit(library, Source(stage.encounter, source.name, ""), party)
        for stage in story.stages
    ]
    prizes = (name for stage in story.stages for name in (*stage.loot.cards, *stage.loot.choice))
    piles = [
        *(pile_of(each.title, story.named(each.deck)) for each in story.classes),
        *_reused(zip(story.stages, kits, strict=True)),
        pile_of("Prizes", story.named(prizes) * party.players),
        pile_of("Packs", story.named({n: 1 for e in story.packs.values() for n in e.cards})),
    ]
    sheets = [_stage_sheet(story, *each) for each in zip(story.stages, kits, strict=True)]
    return Kit(story.title, piles, [_story_sheet(story), *sheets])


def _reused(stages: Iterable[tuple[Stage, Kit]]) -> Iterator[Pile]:
    """A card that an earlier stage has is printed again only if a later one needs more of it."""
    printed: Counter[Piece] = Counter()
    traps: list[Piece] = []
    for stage, kit in stages:
        own: list[Piece] = []
        for pile in kit.piles:
            for piece in pile.pieces:
                one = replace(piece, copies=1)
                if (more := piece.copies - printed[one]) > 0:
                    printed[one] += more
                    (traps if pile.title == TRAPS else own).append(replace(piece, copies=more))
        yield Pile(stage.title, tuple(own))
    yield Pile(TRAPS, tuple(traps))


def _story_sheet(story: Story) -> Sheet:
    stages = [(each.title, _next(story, each)) for each in story.stages]
    packs = [
        (each.title, each.shape.common, each.shape.uncommon, each.shape.rare)
        for each in story.packs.values()
    ]
    between = (
        "A win gives each character its loot. Between encounters, rebuild your deck from your "
        "collection; basic lands are free. A lost encounter costs nothing, and may be tried again."
    )
    sections = [
        Section("Prologue", scene=story.prologue),
        Section("Classes", rows=[(each.title, each.blurb) for each in story.classes]),
        Section("The way", between, columns=("Stage", "Leads to"), rows=stages),
        Section("Packs", columns=("Pack", "Commons", "Uncommons", "Rares"), rows=packs),
        Section("Epilogue", scene=story.epilogue),
    ]
    return Sheet(story.title, story.blurb, sections)


def _stage_sheet(story: Story, stage: Stage, kit: Kit) -> Sheet:
    loot = {
        "Packs": tally(story.packs[key].title for key in stage.loot.packs),
        "Cards": tally(stage.loot.cards),
        "One of": tally(stage.loot.choice),
        "Leads to": _next(story, stage),
    }
    cards = [
        (pile.title, tally(e.card.name for e in pile.pieces for _ in range(e.copies)))
        for pile in kit.piles
        if pile.pieces and pile.title != TRAPS
    ]
    sections = [
        Section("Scene", scene=stage.scene),
        Section("Cards", rows=cards),
        *kit.sheets[0].sections,
        Section("After a win", scene=stage.victory, rows=[e for e in loot.items() if e[1]]),
    ]
    return Sheet(stage.title, f"A stage of {story.title}.", sections)


def _next(story: Story, stage: Stage) -> str:
    return " or ".join(story.stage(id).title for id in stage.next) or "The end"

"""Keywords that limit what can block a creature."""

from manaquest.cards import tree as t
from manaquest.cards.types import BASIC_LAND_MANA
from manaquest.oracle.building import any_of
from manaquest.oracle.keywords.evergreen import Parts
from manaquest.oracle.keywords.registry import keyword, worded

for _land in BASIC_LAND_MANA:
    worded(
        f"{_land.lower()}walk",
        f"It can't be blocked while the defending player controls a land that is a {_land}.",
        f"This creature can't be blocked as long as defending player controls a {_land}.",
    )
worded(
    "nonbasic landwalk",
    "It can't be blocked while the defending player controls a nonbasic land.",
    "This creature can't be blocked as long as defending player controls a nonbasic land.",
)
worded(
    "fear",
    "Only artifact creatures and black creatures can block it.",
    "This creature can't be blocked except by artifact creatures and/or black creatures.",
)
worded(
    "horsemanship",
    "Only creatures with horsemanship can block it.",
    "This creature can't be blocked except by creatures with horsemanship.",
)
worded(
    "shadow",
    "It can block, and be blocked by, only creatures with shadow.",
    "This creature can't be blocked except by creatures with shadow.",
    "This creature can block only creatures with shadow.",
)
worded(
    "skulk",
    "Creatures with more power than it has can't block it.",
    "This creature can't be blocked by creatures with power greater than this creature's power.",
)


@keyword(
    "intimidate", "Only artifact creatures and those that share a colour with it can block it."
)
def intimidate() -> Parts:
    able = any_of(t.OfType("Artifact"), t.Shares("color", t.THIS))
    return [t.Static(t.THIS, (t.Cant("be_blocked", t.Each(t.Not(able))),))]

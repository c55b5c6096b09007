"""Role tokens (CR 111.10, 303.7)."""

from typing import Final

from manaquest.cards import tree as t
from manaquest.oracle import placeholders as p
from manaquest.oracle.grammar import effect, phrases
from manaquest.oracle.reading import read
from manaquest.oracle.references.nouns import is_several

_ROLES: Final = {
    "Cursed": ("Enchanted creature has base power and toughness 1/1.",),
    "Monster": ("Enchanted creature gets +1/+1 and has trample.",),
    "Royal": ("Enchanted creature gets +1/+1 and has ward {1}.",),
    "Sorcerer": (
        'Enchanted creature gets +1/+1 and has "Whenever this creature attacks, scry 1."',
    ),
    "Virtuous": ("Enchanted creature gets +1/+1 for each enchantment you control.",),
    "Wicked": (
        "Enchanted creature gets +1/+1.",
        "When this token dies, each opponent loses 1 life.",
    ),
    "Young Hero": (
        'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less, put'
        ' a +1/+1 counter on it."',
    ),
}
phrases("role", {name.lower(): name for name in _ROLES})


@effect("create<s> a {role} role token attached to {object}")
def create_role(role: str, object: t.Selector) -> t.Effect | None:
    lines = ("Enchant creature", *_ROLES[role])
    abilities = tuple(ability for line in lines for ability in read(line) or ())
    token = t.Token(("Enchantment",), ("Aura", "Role"), abilities=abilities, name=role)
    return None if is_several(object) else t.CreateToken(token, 1, p.ACTOR, attached_to=object)

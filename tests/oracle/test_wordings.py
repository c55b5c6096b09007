"""Older printings say the same in other words."""

import pytest
from msgspec.structs import replace

from manaquest.oracle import compile_text
from manaquest.oracle.building import rewrite


def meaning(text):
    face = compile_text(text, "Artifact", "Gizmo")
    assert face.unread == ()
    return rewrite(
        face.abilities, lambda n: replace(n, text="") if hasattr(n, "text") else n, granted=True
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Gizmo comes into play tapped.", "This artifact enters tapped."),
        ("When Gizmo enters the battlefield, scry 1.", "When this artifact enters, scry 1."),
        ("When Gizmo is put into a graveyard from play, scry 1.", "When Gizmo dies, scry 1."),
        ("{T}: Add {G} to your mana pool.", "{T}: Add {G}."),
        ("Gizmo is unblockable.", "Gizmo can't be blocked."),
        (
            "{T}: Gizmo deals 1 damage to target creature or player.",
            "{T}: This artifact deals 1 damage to any target.",
        ),
        (
            "{T}: Put a 1/1 green Elf creature token onto the battlefield.",
            "{T}: Create a 1/1 green Elf creature token.",
        ),
        (
            "{T}: Scry 1. Activate this ability only any time you could cast a sorcery.",
            "{T}: Scry 1. Activate only as a sorcery.",
        ),
        (
            "{T}: Destroy target creature with converted mana cost 2 or less.",
            "{T}: Destroy target creature with mana value 2 or less.",
        ),
        ("{T}: Each player discards his or her hand.", "{T}: Each player discards their hand."),
        (
            "Whenever a creature enters the battlefield under your control, scry 1.",
            "Whenever a creature enters under your control, scry 1.",
        ),
    ],
)
def test_old_and_new_wordings_mean_the_same(old, new):
    assert meaning(old) == meaning(new)

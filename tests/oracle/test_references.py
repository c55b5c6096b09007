"""What pronouns mean."""

import pytest

from manaquest.cards import tree as t
from manaquest.oracle import compile_text

CREATURE = t.Each(t.OfType("Creature"))
TARGET = t.Target(CREATURE)


def steps(text):
    face = compile_text(text, "Enchantment" if text.startswith("When") else "Sorcery", "Gizmo")
    assert face.unread == ()
    effect = face.abilities[-1].effect
    return effect.steps if isinstance(effect, t.Do) else (effect,)


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Tap target creature. Untap it.", t.Untap(t.Targeted(0))),
        ("Tap target creature. Tap target land. Untap that creature.", t.Untap(t.Targeted(0))),
        ("Tap target creature.\nTap target land. Untap it.", t.Untap(t.Targeted(1))),
        (
            "Exile target creature. Its controller gains life equal to its power.",
            t.GainLife(t.StatOf("power", t.Targeted()), t.ControllerOf(t.Targeted())),
        ),
        (
            "Exile target creature, then return it to the battlefield under its owner's control.",
            t.Move(t.Recalled(), "battlefield"),
        ),
        ("Whenever a creature enters, Gizmo deals 1 damage to it.", t.DealDamage(1, t.InEvent())),
        (
            "Whenever a creature dies, Gizmo deals 1 damage to its controller.",
            t.DealDamage(1, t.ControllerOf(t.InEvent())),
        ),
        ("Whenever Gizmo blocks a creature, tap that creature.", t.Tap(t.InEvent("other"))),
        ("Whenever enchanted creature attacks, untap it.", t.Untap(t.Host())),
        (
            "Whenever an opponent gains life, that player mills that many cards.",
            t.Mill(t.EventAmount(), t.InEvent("player")),
        ),
        ("Discard your hand, then draw that many cards.", t.Draw(t.LastAmount())),
        (
            "Whenever Gizmo attacks, target creature blocks it this turn if able.",
            t.Apply(TARGET, (t.Must("block", t.THIS),)),
        ),
        (
            "Target creature gets +X/+0 until end of turn, where X is its toughness.",
            t.Apply(TARGET, (t.Boost(t.StatOf("toughness", t.Targeted()), 0),)),
        ),
        (
            "Gizmo deals damage to each player equal to that player's life total.",
            t.ForEach(t.Players(), t.DealDamage(t.StatOf("life", t.Current()), t.Current())),
        ),
        (
            "Tap target creature. Untap another target creature.",
            t.Untap(t.Target(t.Each(t.And((CREATURE.filter, t.Not(t.Among(t.Targeted()))))), 1)),
        ),
    ],
)
def test_a_pronoun_means(text, last):
    assert steps(text)[-1] == last


def test_a_result_is_remembered_before_it_is_overwritten():
    _, remember, _, tap = steps("Create a Food token. Destroy all lands. Tap that token.")
    assert remember.what == t.Recalled()
    assert tap == t.Tap(t.Recalled(remember.name))
    assert remember.name != "it"


def test_a_delayed_trigger_keeps_a_party_to_the_event_that_made_it():
    remember, later = steps("Whenever a creature attacks, destroy it at end of combat.")
    assert remember.what == t.InEvent()
    assert later.trigger.effect == t.Destroy(t.Recalled(remember.name))


def test_a_sentence_about_a_conditional_target_shares_the_condition():
    (guarded,) = steps("If it's your turn, tap target creature. Untap it.")
    assert guarded.then == t.Do((t.Tap(TARGET), t.Untap(t.Targeted())))


def test_a_kicked_spell_has_its_target_either_way():
    chosen, branch = steps(
        "Kicker {1}\n"
        "Gizmo deals 2 damage to target creature. If Gizmo was kicked, it deals 4 damage instead."
    )
    assert chosen.what == TARGET
    assert branch.then == t.DealDamage(4, t.Targeted())
    assert branch.otherwise == t.DealDamage(2, t.Targeted())

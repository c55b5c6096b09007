"""Each piece of the grammar, from its text to its tree."""

import pytest
from msgspec.structs import replace

from manaquest.cards import tree as t
from manaquest.cards.mana import parse_mana_cost
from manaquest.oracle import compile_text, keyword_ability
from manaquest.oracle.building import rewrite

CREATURE, ARTIFACT, LAND = map(t.OfType, ("Creature", "Artifact", "Land"))
CARD = t.Is("card")
YOURS = t.ControlledBy(t.YOU)
OPPONENTS = t.Players("opponents")
TARGET = t.Target(t.Each(CREATURE))
ENTERS = t.When("move", t.THIS, destination="battlefield")
FLYING = t.Grant((t.Keyword("flying"),))


def each(*parts, zone="battlefield"):
    return t.Each(t.And(parts), zone)


def mana(text):
    return t.PayMana(parse_mana_cost(text))


def ability(text, type_line="Artifact"):
    face = compile_text(text, type_line, "Gizmo")
    assert face.unread == ()
    (found,) = face.abilities
    return rewrite(found, lambda n: replace(n, text="") if hasattr(n, "text") else n, granted=True)


@pytest.mark.parametrize(
    ("text", "selector"),
    [
        ("all creatures", t.Each(CREATURE)),
        ("each nonblack creature", each(t.Not(t.OfColor("B")), CREATURE)),
        ("all artifacts and lands you control", each(t.Or((ARTIFACT, LAND)), YOURS)),
        ("all Elves", t.Each(t.OfSubtype("Elf"))),
        ("up to two target creatures", t.Target(t.Each(CREATURE), 0, 0, 2)),
        ("target tapped artifact or land", t.Target(each(t.Is("tapped"), t.Or((ARTIFACT, LAND))))),
        (
            "target artifact or creature with flying",
            t.Target(t.Each(t.Or((ARTIFACT, t.And((CREATURE, t.HasKeyword("flying"))))))),
        ),
        (
            "target creature card from your graveyard",
            t.Target(each(CREATURE, CARD, t.OwnedBy(t.YOU), zone="graveyard")),
        ),
        (
            "each creature with power less than the number of lands you control",
            each(CREATURE, t.Measures("power", "<", t.Count(each(LAND, YOURS)))),
        ),
        (
            "target artifact and target land",
            t.Both((t.Target(t.Each(ARTIFACT)), t.Target(t.Each(LAND), 1))),
        ),
        ("the top two cards of your library", t.TopCards(2)),
    ],
)
def test_noun_phrases(text, selector):
    assert ability(f"Exile {text}.", "Sorcery").effect == t.Move(selector)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Gizmo deals 2 damage to each opponent.", [t.DealDamage(2, OPPONENTS)]),
        ("You gain 2 life for each land.", [t.GainLife(t.Product((2, t.Count(t.Each(LAND)))))]),
        (
            "Target player draws two cards and loses 2 life.",
            [t.Draw(2, t.Target(t.Players())), t.LoseLife(2, t.Targeted())],
        ),
        (
            "Each opponent loses 1 life and you gain 1 life.",
            [t.LoseLife(1, OPPONENTS), t.GainLife(1)],
        ),
        (
            "Each opponent sacrifices a creature.",
            [
                t.Sacrifice(
                    t.Choice(each(CREATURE, t.ControlledBy(t.Current())), chooser=t.Current()),
                    OPPONENTS,
                )
            ],
        ),
        (
            "Target creature gets +1/+1 and gains flying until end of turn.",
            [t.Apply(TARGET, (t.Boost(1, 1), FLYING))],
        ),
        ("Until end of turn, target creature gains flying.", [t.Apply(TARGET, (FLYING,))]),
        ("Gain control of target creature.", [t.Apply(TARGET, (t.GiveControl(),), "forever")]),
        ("Destroy target creature. It can't be regenerated.", [t.Destroy(TARGET, False)]),
        ("You may scry 1, then draw a card.", [t.May(t.Do((t.Scry(1), t.Draw())))]),
        ("You may pay {1}. If you do, draw a card.", [t.MayPay((mana("{1}"),), t.Draw())]),
        (
            "Scry 1, then draw a card if it's your turn.",
            [t.Scry(1), t.If(t.TurnOf(t.YOU), t.Draw())],
        ),
        (
            "Create two 1/1 white and black Cleric creature tokens.",
            [t.CreateToken(t.Token(("Creature",), ("Cleric",), "WB", 1, 1), 2)],
        ),
        (
            "Choose one —\n• Scry 1.\n• Tap target creature.",
            [t.Modal((t.Mode("", t.Scry(1)), t.Mode("", t.Tap(TARGET))))],
        ),
        (
            "Prevent all combat damage that would be dealt this turn.",
            [t.Apply(t.YOU, (t.Prevent(t.When("damage", detail="combat")),))],
        ),
        (
            "You may pay {2} and sacrifice Gizmo. If you do, draw a card.",
            [t.MayPay((mana("{2}"), t.Perform(t.Sacrifice(t.THIS))), t.Draw())],
        ),
        ("Add {R} or {G}.", [t.AddMana(("R", "G"))]),
    ],
)
def test_instructions(text, steps):
    assert ability(text, "Sorcery").effect == (steps[0] if len(steps) == 1 else t.Do(tuple(steps)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("When Gizmo enters the battlefield, scry 1.", t.Triggered((ENTERS,), t.Scry(1))),
        ("Raid — When this artifact enters, scry 1. (Peek.)", t.Triggered((ENTERS,), t.Scry(1))),
        (
            "When this artifact enters, if it's your turn, scry 1.",
            t.Triggered((ENTERS,), t.Scry(1), only_if=t.TurnOf(t.YOU)),
        ),
        ("{1}, {T}: Scry 1.", t.Activated((mana("{1}"), t.TapSymbol()), t.Scry(1))),
        (
            "{1}: Return this card from your graveyard to your hand. Activate only as a sorcery.",
            t.Activated((mana("{1}"),), t.Move(t.THIS, "hand"), "graveyard", sorcery_speed=True),
        ),
        ("[−2]: Scry 1.", t.Activated((t.Loyalty(-2),), t.Scry(1), sorcery_speed=True)),
        ("+1: Scry 1.", t.Activated((t.Loyalty(1),), t.Scry(1), sorcery_speed=True)),
        (
            "Other creatures you control get +1/+1 and have flying.",
            t.Static(each(t.Not(t.Among(t.THIS)), CREATURE, YOURS), (t.Boost(1, 1), FLYING)),
        ),
        ("Gizmo enters tapped.", t.Static(t.THIS, (t.AsEnters(t.Tap(t.InEvent())),))),
        (
            "This spell costs {2} less to cast.",
            t.Static(t.THIS, (t.CostChange(-2),), zone="stack"),
        ),
        (
            "Equip {2}",
            t.Keyword(
                "equip",
                (
                    t.Activated(
                        (mana("{2}"),),
                        t.Attach(t.THIS, t.Target(each(CREATURE, YOURS))),
                        sorcery_speed=True,
                    ),
                ),
            ),
        ),
    ],
)
def test_abilities(text, expected):
    assert ability(text) == expected


def test_a_saga_has_an_ability_for_each_chapter():
    first, second = compile_text("I, II — Scry 1.", "Enchantment — Saga").abilities
    assert (first.word, second.word) == ("chapter 1", "chapter 2")
    (chapter,) = second.means
    assert chapter.when == (t.When("add_counters", t.THIS, detail="lore"),)
    assert chapter.while_.parts[0] == t.Compare(t.CountersOn(t.THIS, "lore"), ">=", 2)


def test_blocking_either_way_names_the_foe_in_each():
    text = "Whenever Gizmo blocks or becomes blocked by a Wall, destroy that creature."
    blocks, blocked = compile_text(text, "Artifact", "Gizmo").abilities
    assert blocks.effect == t.Destroy(t.InEvent("other"))
    assert blocked.effect == t.Destroy(t.InEvent("subject"))


def test_undying_returns_a_creature_that_had_no_counter():
    (returns,) = keyword_ability("undying").means
    assert returns.only_if == t.Fits(t.THIS, t.Not(t.HasCounter("+1/+1")))
    assert returns.effect == t.Move(t.THIS, "battlefield", counters=("+1/+1",))

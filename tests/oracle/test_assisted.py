"""What runs on a card that is not all understood, and when its player is reminded of the rest."""

import pytest

from manaquest.cards import tree as t
from manaquest.cards.mana import parse_mana_cost
from manaquest.oracle import compile_text


def test_the_understood_start_of_a_spell_runs():
    face = compile_text("Draw a card. Hum a tune.")
    assert face.abilities[0].effect == t.Do((t.Draw(), t.Unread("Hum a tune.")))
    assert face.unread == ("Hum a tune.",)


def test_a_last_line_that_stands_alone_runs_after_the_reminder():
    (spell,) = compile_text("Hum a tune.\nDraw a card.").abilities
    assert spell.effect == t.Do((t.Unread("Hum a tune."), t.Draw()))


def test_a_sentence_that_the_unread_part_revises_does_not_run():
    text = "Draw a card. If you hummed, draw two instead."
    assert [ability.effect for ability in compile_text(text).abilities] == [t.Unread(text)]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Whenever this artifact attacks, hum.", "attack"),
        ("Whenever this artifact attacks a hummer, hum.", "attack"),
        ("At the beginning of your upkeep, if you hummed, hum.", "step"),
        ("Whenever you cast a humming spell, draw a card.", "cast"),
        ("Creatures hum.", "move"),
    ],
)
def test_a_reminder_comes_when_its_line_would_matter(text, kind):
    (reminder,) = compile_text(text, "Artifact").abilities
    assert (reminder.when[0].kind, reminder.effect) == (kind, t.Unread(text))


@pytest.mark.parametrize(
    ("text", "costs"),
    [
        ("{T}: Hum.", (t.TapSymbol(),)),
        ("{T}, Hum: Draw a card.", (t.TapSymbol(),)),
        ("Solved — {T}: Draw a card.", (t.TapSymbol(),)),
        ("Hum: Draw a card.", (t.PayMana(parse_mana_cost("{0}")),)),
    ],
)
def test_an_unread_ability_can_be_activated_for_the_costs_that_are_understood(text, costs):
    (ability,) = compile_text(text, "Artifact").abilities
    assert (ability.costs, ability.effect) == (costs, t.Unread(text))


def test_abilities_and_reminders_of_a_later_level_wait_for_it():
    flying, *later = compile_text("Flying\nLEVEL 2+\n3/3\nHaste\nHum.", "Artifact").abilities
    assert flying.word == "flying"
    reached = t.Compare(t.CountersOn(t.THIS, "level"), ">=", 2)
    assert [ability.while_ for ability in later] == [reached] * 3

"""How a position's script and answers are read."""

import json
from types import SimpleNamespace

from manaquest.cards.card import Card, Face
from manaquest.sim.positions.playing import play_position
from tests.support.story import card, creature

CARDS = [
    card("Mountain", "Basic Land - Mountain"),
    creature("Bear", "2/2"),
    creature("Wall", "0/4"),
    creature("Bird", "1/1", "Flying"),
    creature("Rhino", "5/5", "Trample"),
    creature("Sprout", "0/0", "Sprout enters with two +1/+1 counters on it."),
    creature("Herald", "1/1", "When Herald enters, you gain 3 life."),
    creature("Sage", "1/1", "When Sage enters, you may gain 3 life."),
    creature("Cub", "1/1", "Kicker {9}\nWhen Cub enters, you may gain 1 life."),
    creature("Scout", "1/1", "When Scout enters, put a +1/+1 counter on target creature."),
    card("Zap", "Instant", "Zap deals 2 damage to any target."),
    card("Veto", "Instant", "Counter target spell."),
    card("Snow", "Sorcery", "Tap up to three target creatures."),
    card("Blaze", "Sorcery", "You gain X life.", cost="{X}"),
    card("Charm", "Instant", "Choose one —\n• You gain 1 life.\n• You gain 5 life."),
    card("Rite", "Sorcery", "You may sacrifice a creature. If you do, you gain 4 life."),
    card("Echo", "Sorcery", "You gain 2 life.\nFlashback {1}"),
    card("Warp", "Sorcery", "Take an extra turn after this one."),
    card("Crown", "Sorcery", "You win the game."),
    card("Kira, the Bold", "Legendary Artifact", "{T}: Kira deals 1 damage to any target."),
    card("Mill", "Enchantment", "Whenever you gain life, you gain 1 life."),
    Card(
        "Give // Take",
        (
            Face("Give", "Instant", "{0}", "Target player gains 2 life.\nFuse"),
            Face("Take", "Instant", "{0}", "Target player loses 3 life.\nFuse"),
        ),
        "split",
    ),
    Card.of(Face("Riddle", "Sorcery", "{0}", "Hum a tune backwards.")),
]
LIBRARY = SimpleNamespace(card={each.name: each for each in CARDS}.__getitem__)


def side(answers=None, **zones):
    zones = {"library": ["Mountain"] * 5} | zones
    return {zone: [{"card": name} for name in names] for zone, names in zones.items()} | {
        "answers": answers
    }


def do(what, name="", *targets, turn=1, step="main1", player="A", **more):
    when = {"turn": turn, "step": step, "player": player}
    return when | {"do": what, "card": name, "targets": targets} | more


def play(a, b=None, script=(), stop=(1, "end")):
    position = {
        "players": {"A": a, "B": b or side()},
        "script": script,
        "stop": dict(zip(("turn", "step"), stop, strict=True)),
    }
    return play_position(LIBRARY, json.dumps(position).encode())


def lives(result):
    assert result.status == "played", result.detail
    return result.players["A"].life, result.players["B"].life


def test_what_starts_on_the_battlefield_triggers_nothing_but_enters_with_its_counters():
    result = play(
        side(battlefield=["Herald", "Sprout"]), script=[do("attack", "Sprout", step="attackers")]
    )
    assert lives(result) == (20, 18)
    assert result.battlefield[1].counters == {"+1/+1": 2}


def test_one_card_that_is_not_automated_makes_a_position_assisted_wherever_it_lies():
    assert play(side(), side(library=["Riddle"])).status == "assisted"


def test_play_stops_after_its_step_or_before_a_turn():
    def hands(*stop):
        return [len(each.hand) for each in play(side(), stop=stop).players.values()]

    assert hands(2, "untap") == hands(2, "upkeep") == [0, 0]
    assert hands(2, "draw") == hands(2, "blockers") == hands(3, "untap") == [0, 1]


def test_an_extra_turn_takes_a_number():
    result = play(side(hand=["Warp"]), script=[do("cast", "Warp")], stop=(2, "main1"))
    assert (result.players["A"].hand, result.players["B"].hand) == (["Mountain"], [])


def test_a_play_waits_until_its_target_is_there():
    result = play(
        side(hand=["Bear", "Zap"]), script=[do("cast", "Bear"), do("cast", "Zap", "Bear")]
    )
    assert result.players["A"].graveyard == ["Zap", "Bear"]


def test_a_play_whose_target_never_comes_is_an_error():
    result = play(side(hand=["Zap"]), script=[do("cast", "Zap", "Bear")])
    assert (result.status, result.detail) == ("error", "A could never cast Zap in turn 1, main1.")


def test_a_response_waits_for_its_spell():
    script = [
        do("cast", "Zap", "B"),
        do("wait"),
        do("cast", "Bear"),
        do("cast", "Veto", player="B", responding_to="Bear"),
    ]
    result = play(side(hand=["Zap", "Bear"]), side(hand=["Veto"]), script)
    assert (lives(result), result.battlefield) == ((20, 18), [])


def test_an_ability_is_found_by_its_printed_line():
    line = "{T}: Kira deals 1 damage to any target. (It stings.)"
    script = [do("activate", "Kira, the Bold", "B", text=line)]
    assert lives(play(side(battlefield=["Kira, the Bold"]), script=script)) == (20, 19)


def test_a_keyword_that_casts_a_card_is_activated():
    a = side(graveyard=["Echo"], battlefield=["Mountain"])
    result = play(a, script=[do("activate", "Echo", text="Flashback {1}")])
    assert (lives(result), result.players["A"].exile) == ((22, 20), ["Echo"])


def test_a_split_card_is_cast_by_one_name_or_fused_by_both():
    a = side(hand=["Give // Take"])
    assert lives(play(a, script=[do("cast", "Take", "B")])) == (20, 17)
    assert lives(play(a, script=[do("cast", "Give // Take", "A", "B")])) == (22, 17)


def test_a_block_that_the_rules_forbid_is_not_made():
    script = [
        do("attack", "Bird", step="attackers"),
        do("block", "Wall", step="blockers", player="B", attacker="Bird"),
    ]
    assert lives(play(side(battlefield=["Bird"]), side(battlefield=["Wall"]), script)) == (20, 19)
    assert play(side(battlefield=["Bird"]), side(), script).status == "error"


def test_numbers_divide_combat_damage():
    script = [
        do("attack", "Rhino", step="attackers"),
        do("block", "Bear", step="blockers", player="B", attacker="Rhino"),
    ]
    a = side({"choices": [{"number": 4}]}, battlefield=["Rhino"])
    assert lives(play(a, side(battlefield=["Bear"]), script)) == (20, 19)


def test_modes_x_and_a_may_come_from_their_queues():
    answers = {"modes": [1], "choices": [{"number": 1}, {"confirm": False}]}
    a = side(answers, hand=["Charm", "Blaze", "Sage"], battlefield=["Mountain"] * 3)
    assert lives(play(a, script=[do("cast", n) for n in ("Charm", "Blaze", "Sage")])) == (22, 20)


def test_a_no_to_what_could_not_be_paid_is_not_taken_for_the_next_answer():
    a = side({"choices": [{"confirm": False}, {"confirm": True}]}, hand=["Cub"])
    assert lives(play(a, script=[do("cast", "Cub")])) == (21, 20)


def test_a_pick_is_also_the_yes_to_its_may():
    a = side({"choices": [{"pick": ["Rhino"]}]}, hand=["Rite"], battlefield=["Bear", "Rhino"])
    assert play(a, script=[do("cast", "Rite")]).players["A"].graveyard == ["Rhino", "Rite"]


def test_several_targets_may_be_listed_singly_and_an_empty_list_ends_them():
    answers = {"targets": [["Bear"], ["Wall"], [], ["Bird"]]}
    b = side(battlefield=["Bear", "Wall", "Bird"])
    result = play(
        side(answers, hand=["Snow", "Scout"]), b, [do("cast", "Snow"), do("cast", "Scout")]
    )
    assert [each.name for each in result.battlefield if each.tapped] == ["Bear", "Wall"]
    assert [each.name for each in result.battlefield if each.counters] == ["Bird"]


def test_when_one_player_wins_the_other_has_lost():
    result = play(side(hand=["Crown"]), script=[do("cast", "Crown")])
    assert [each.lost for each in result.players.values()] == [False, True]


def test_a_loop_that_nobody_can_stop_is_a_draw():
    result = play(side(hand=["Echo"], battlefield=["Mill"]), script=[do("cast", "Echo")])
    assert lives(result)[0] > 1000
    assert [each.lost for each in result.players.values()] == [False, False]

"""Paper seats at a table: errands, chances to respond, company and saves."""

import gzip
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from manaquest.engine.paper.stand_ins import UNLISTED, put_on_paper
from manaquest.formats.catalogue import Entrant, offering
from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from manaquest.server.hosting.paper import on_paper
from manaquest.server.protocol import play as m
from manaquest.server.protocol import prompts as p
from manaquest.server.protocol.paper import Interject, Tell
from manaquest.server.table import Member, Refused, Table
from tests.server.table.party import ANN, BOB, EVE, Evening
from tests.support.story import Side, card, creature, duel, enchantment, instant

LIBRARY = Library()
BEAR = creature("Bear", "2/2", cost="{1}{G}")
DENY = instant("Deny", "Counter target spell.", "{U}{U}")
DOOM = card("Doom", "Sorcery", "Destroy target creature.")
LIST = [BEAR, DENY, *["Mountain"] * 20]


def paper_scene(own=(), foe=None, members=(ANN,)):
    """Ann plays A on paper, and it is her first main phase."""
    sides = Side(list(own), library=LIST), foe or Side()
    state = duel(*sides, rules=offering("duel").rules).match.checkpoint.copy()
    put_on_paper(state, [0])
    arrangement = SimpleNamespace(title="Scene", new_state=lambda *_: state)
    return Evening(Table.create("duel", arrangement, 1, members))


def adventure(format, *members, listed=True, paper=(True, False), seed=1):
    offered = offering(format)
    decks = [load_deck(LIBRARY, id) for id in offered.default_decks[: len(paper)]]
    entrants = [*map(Entrant, "AB", decks if listed else [UNLISTED, *decks[1:]])]
    whole = offered.arrange(LIBRARY, offered.default_content, entrants)
    return Evening(Table.create(format, on_paper(whole, paper), seed, members or (ANN,)))


def tell(guest, *names, unnamed=0, seat=0):
    message = Tell(prompt=guest.prompt.id, seat=seat, names=names, unnamed=unnamed)
    guest.evening.table.receive(guest.id, message, LIBRARY)
    guest.evening.serve()


def errands(guest):
    return [each.text for each in guest.update.paper.errands if each.fresh]


def chances(guest):
    return {each.label: each.page for each in guest.update.paper.chances}


def end_turn(guest):
    guest.send(m.EndTurn(guest.prompt.id))


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("bear", "Bear"),
        ("candlelit squire", "Candlelit Squire"),
        (" 12 / 3 ", "12/3 creature"),
        ("2/1 with Flying and haste", "2/1 with flying, haste"),
    ],
)
def test_a_card_is_told_by_its_name_in_the_list_or_the_library_or_by_a_size(said, name):
    ann = paper_scene()["ann"]
    tell(ann, said)
    assert ann.names(0, "battlefield") == [name]


@pytest.mark.parametrize(
    ("names", "seat", "why"),
    [
        (("Candlelit Squir",), 0, 'Did you mean "Candlelit Squire"'),
        (("2/2 sparkly",), 0, '"sparkly" is not a keyword'),
        (("Deny",), 0, "no legal target"),
        (("Bear", "Bear"), 0, "one card at a time"),
        (("x" * 300,), 0, "200 letters"),
        (("Bear",), 1, "not yours"),
    ],
)
def test_what_cannot_be_told_is_refused_with_the_reason(names, seat, why):
    evening = paper_scene()
    before = evening.table.dump()
    with pytest.raises(Refused, match=why):
        tell(evening["ann"], *names, seat=seat)
    assert evening.table.dump() == before


def test_the_list_says_what_can_be_played_and_only_its_owner_gets_it():
    evening = paper_scene(members=(ANN, BOB, EVE))
    (own,) = evening["ann"].update.paper.seats
    assert [(each.name, each.why_not) for each in own.cards] == [
        ("Bear", ""),
        ("Deny", "It has no legal target."),
        ("Mountain", ""),
    ]
    for other in (evening["bob"], evening["eve"]):
        assert other.update.paper is None
        assert other.seat(0).on_paper
        assert b"Deny" not in b"".join(other.received)


def test_the_other_sides_turn_costs_no_tap_and_leaves_errands():
    ann = paper_scene([BEAR], Side(hand=[DOOM]))["ann"]
    end_turn(ann)
    assert (ann.view.turn, ann.view.step) == (3, "main1")
    assert errands(ann) == ["Put Bear into your graveyard.", "Draw a card."]
    assert not [card for card in ann.view.cards.values() if "paper" in card.name]
    tell(ann, "1/1")
    assert errands(ann) == []


@pytest.mark.parametrize(
    ("text", "errand"),
    [
        ("Draw three cards.", "Draw 3 cards."),
        ("Scry 2.", "Scry 2."),
        ("Return each creature to its owner's hand.", "Put Bear into your hand."),
        ("Put each creature on top of its owner's library.", "Put Bear on your library."),
        ("Exile each creature.", "Exile Bear."),
        ("Shuffle your library.", "Shuffle your library."),
    ],
)
def test_what_happens_to_real_cards_is_an_errand(text, errand):
    ann = paper_scene([BEAR, enchantment("Shrine", f"{{9}}: {text}")])["ann"]
    ann.play("Shrine")
    assert errands(ann) == [errand]


def test_a_count_starts_from_the_tables_guess():
    text = "{0}: Draw two cards. You gain life equal to the number of cards in your hand."
    ann = paper_scene([enchantment("Shrine", text)])["ann"]
    ann.play("Shrine")
    assert (ann.prompt.text, ann.prompt.default) == ("How many cards are in your hand?", 2)
    assert errands(ann) == ["Draw 2 cards."]


def test_a_player_goes_back_to_answer_a_spell_even_after_a_restart():
    evening = paper_scene([BEAR], Side(hand=[DOOM]))
    ann = evening["ann"]
    end_turn(ann)
    evening.restart_server()
    assert list(chances(ann)) == ["Before Doom resolves", "As their turn ends"]
    ann.send(Interject(chances(ann)["Before Doom resolves"]))
    assert (ann.view.turn, errands(ann)) == (2, [])
    tell(ann, "Deny")
    ann.choose("Doom")
    assert (ann.view.turn, ann.names(0, "battlefield")) == (3, ["Bear"])
    with pytest.raises(Refused, match="moved on"):
        ann.send(Interject(1))


def test_a_watchful_player_is_asked_at_each_chance():
    ann = paper_scene([BEAR], Side(hand=[DOOM]))["ann"]
    ann.send(m.Configure(watchful=True))
    end_turn(ann)
    assert ann.prompt.text == "Doom is about to resolve. You may respond."


def test_going_back_over_a_friends_decision_needs_their_consent():
    evening = paper_scene([BEAR], Side(hand=[DOOM]), members=(ANN, BOB))
    ann, bob = evening["ann"], evening["bob"]
    end_turn(ann)
    bob.play("Doom")
    bob.choose("Bear")
    end_turn(bob)
    ann.send(Interject(chances(ann)["Before Doom resolves"]))
    assert "Ann asks to go back and respond" in bob.company.request.text
    bob.send(m.Consent(agree=True))
    assert ann.prompt.text == "Doom is about to resolve. You may respond."


def test_there_is_no_hint_about_cards_that_the_table_cannot_see():
    ann = paper_scene()["ann"]
    with pytest.raises(Refused, match="cannot see your cards"):
        ann.send(m.AskHint(ann.prompt.id))


def test_a_spell_that_is_countered_is_to_be_put_away():
    evening = paper_scene(
        foe=Side(hand=[instant("No", "Counter target spell.")]), members=(ANN, BOB)
    )
    tell(evening["ann"], "Bear")
    evening["bob"].play("No")
    evening["bob"].choose("Bear")
    assert errands(evening["ann"]) == ["Bear is countered. Put it away."]


def test_what_was_told_can_be_undone():
    ann = paper_scene()["ann"]
    tell(ann, "Bear")
    ann.undo()
    assert ann.names(0, "battlefield") == []


def test_an_encounter_begins_with_a_creature_by_name_and_no_question_of_mulligans():
    ann = adventure("encounter", paper=(True,), listed=False)["ann"]
    assert (type(ann.prompt), ann.prompt.unnamed) == (p.NamePrompt, None)
    with pytest.raises(Refused, match="not such a card"):
        tell(ann, "Spark of Temper")
    tell(ann, "Candlelit Squire")
    assert "Shuffle your deck and draw 7 cards. Take any mulligans: the first is free." in errands(
        ann
    )
    assert [each.name for each in ann.update.paper.seats[0].cards] == ["Candlelit Squire"]


def test_territory_takes_no_land_from_a_hand():
    evening = adventure("territory", listed=False)
    ann = evening["ann"]
    evening.play_until(lambda: isinstance(ann.prompt, p.PriorityPrompt))
    assert ann.update.paper.seats[0].cards == ()
    with pytest.raises(Refused, match="No lands are played"):
        tell(ann, "Plains")


def test_one_screen_plays_two_paper_seats():
    both = Member("ann", "Ann", (0, 1), host=True)
    ann = adventure("raid", both, paper=(True, True))["ann"]
    tell(ann, "2/2", seat=1)
    assert (ann.names(0, "battlefield"), ann.names(1, "battlefield")) == ([], ["2/2 creature"])


def test_a_bot_that_minds_a_paper_seat_spends_none_of_its_mana():
    pump = creature("Shade", "1/1", "{B}: Shade gets +1/+1 until end of turn.")
    evening = paper_scene([pump], members=(ANN, BOB))
    evening["ann"].send(m.HandOver(0, to_bot=True))
    assert evening["bob"].view.turn == 2
    assert evening["bob"].seat(1).life >= 19


def play_on_paper(guest, chance):
    prompt, seats = guest.prompt, guest.update.paper.seats
    cards = next(each.cards for each in seats if each.seat == prompt.seat)
    names = [each.name for each in cards if not each.why_not]
    if isinstance(prompt, p.NamePrompt):
        named = chance.sample(names, min(len(names), chance.randint(0, prompt.most)))
        tell(guest, *named, unnamed=max(0, prompt.usual - len(named)), seat=prompt.seat)
    elif isinstance(prompt, p.NumberPrompt):
        guest.respond(prompt.default)
    elif chances(guest) and chance.random() < 0.1:
        guest.send(Interject(chance.choice(list(chances(guest).values()))))
    elif isinstance(prompt, p.PriorityPrompt) and names and chance.random() < 0.4:
        tell(guest, chance.choice(names), seat=prompt.seat)
    elif isinstance(prompt, p.PriorityPrompt) and chance.random() < 0.5:
        guest.respond()
    else:
        guest.answer_at_random(chance)


@pytest.mark.parametrize("format", ["encounter", "raid", "dungeon", "territory"])
def test_each_format_is_played_on_paper_beside_a_bot(format, caplog):
    evening, chance = adventure(format), Random(1)
    ann = evening["ann"]
    for _ in range(30):
        if ann.prompt:
            play_on_paper(ann, chance)
    assert any(line.startswith("A casts") for line in ann.log)
    assert "Card on paper" not in " ".join(ann.log)
    assert (evening.table.bug_report(), caplog.records) == (None, [])


def test_the_sample_of_a_paper_table_still_opens():
    sample = Path(__file__).with_name("samples") / "paper-1.json.gz"
    ann = Evening(Table.restore(gzip.decompress(sample.read_bytes())))["ann"]
    assert errands(ann) == ["Put Bear into your graveyard.", "Draw a card."]
    ann.send(Interject(chances(ann)["Before Doom resolves"]))
    tell(ann, "Deny")
    ann.choose("Doom")
    assert ann.names(0, "battlefield") == ["Bear"]

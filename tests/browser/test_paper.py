"""Real cards on the table, and a tablet beside them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import OURS, PHONE, TABLET, THEIRS, own_deck, seat
from tests.support import tiny_raid, tiny_scenario
from tests.support.served import Served

CELLAR = """kind = "encounter"
title = "The Cellar"
order = "listed"
room_size = 3
deck = ["3 Rat", "1 Hex", "2 Rat", "3 Rat"]

[[cards]]
name = "Rat"
type = "Creature - Rat"
cost = "{B}"
power = 1
toughness = 2

[[cards]]
name = "Hex"
type = "Sorcery"
cost = "{B}"
text = "Each opponent discards a card."
"""
OX = {"name": "Ox", "cost": "{2}", "type": "Creature - Ox", "power": 2, "toughness": 4}
DENY = {"name": "Deny", "cost": "{U}", "type": "Instant", "text": "Counter target spell."}
OXEN = own_deck("6 Ox\n2 Deny\n8 Island", OX, DENY)
NOTE_THE_LOCK = """navigator.wakeLock.request = async (kind) => {
    window.lock = kind;
    return {release: () => { window.lock = null }};
}"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A server of their own, so that no other test meets the tiny adventures."""
    home = tmp_path_factory.mktemp("served")
    tiny_scenario.install(home)
    tiny_raid.install(home)
    (home / "content/paper-cellar.toml").write_text(CELLAR, "utf-8")
    with Served(home) as running:
        yield running


@pytest.fixture
def tablet(sit):
    return sit(TABLET)


def paper(deck="", **more):
    return (seat(deck) if deck else {"played_by": "you"}) | {"paper": True, **more}


def tap(player, name):
    """A card of the list, or one that was found."""
    player.click(player.page.locator(".paper-card", has_text=re.compile(f"^{name}")))
    return player.asked()


def type_in(player, letters):
    player.click(player.page.get_by_label("A card's name"))
    player.page.keyboard.type(letters)


def any_creature(player, size, *keywords):
    for name in ("Any creature", *keywords, size):
        player.press(name)
    return player.asked()


def expect_errands(player, *texts):
    expect(player.page.locator('.errands [data-fresh="true"]')).to_have_text(list(texts))


def enter_the_cellar(player):
    player.open_table(paper(OXEN), adventure="paper-cellar")
    assert player.asked() == "name"
    tap(player, "Ox")


def test_an_ordinary_turn_of_an_encounter_takes_at_most_eight_taps(tablet):
    enter_the_cellar(tablet)
    opening = "Put Ox onto the battlefield.", re.compile("Shuffle your deck and draw 7")
    expect_errands(tablet, *opening, "Draw a card.")
    tablet.check_screen()
    tablet.clicks = 0

    tap(tablet, "Ox")
    tablet.press("All attack")
    tablet.press("Attack with 1")
    tablet.press("End turn")
    assert tablet.asked() == "block"
    tablet.click(tablet.cards(OURS, "Ox", "playable"))
    tablet.press("Block with 1")

    expect_errands(tablet, "Draw a card.")
    assert (tablet.asked(), tablet.in_main_phase()) == ("priority", True)
    assert tablet.clicks <= 8
    assert (tablet.cards(OURS, "Ox").count(), tablet.cards(THEIRS, "Rat").count()) == (2, 1)
    assert tablet.life() == 19


def test_damage_death_and_life_are_a_tap_each_and_an_instant_answers_the_dungeon(tablet):
    tablet.page.add_init_script(NOTE_THE_LOCK)
    enter_the_cellar(tablet)
    assert tablet.page.evaluate("window.lock") == "screen"
    for name in ["Hit Rat for 1"] * 2 + ["Own loses 1 life"] * 3:
        tablet.press(name)
    expect(tablet.page.locator(".life strong")).to_have_text("17")
    for left in (2, 1):
        expect(tablet.cards(THEIRS, "Rat")).to_have_count(left)
        tablet.press("Destroy Rat")
    expect(tablet.cards(THEIRS, "Rat")).to_have_count(0)
    tablet.press("Destroy Ox")
    expect_errands(tablet, "Put Ox into your graveyard.")
    tablet.press("Undo")
    expect(tablet.cards(OURS, "Ox")).to_have_count(1)

    tablet.press("End turn")
    expect(tablet.page.locator(".prompt-line")).to_contain_text("Discard a card.")
    tablet.press("Done")
    expect(tablet.button("Graveyard: 1 card")).to_be_visible()
    tablet.press("Undo")
    expect(tablet.button("Graveyard: 0 cards")).to_be_visible()
    tablet.press("Wait, I respond")
    tablet.check_screen()
    tablet.press("Before Hex resolves")
    tablet.expect_main_button("Resolve")
    tap(tablet, "Deny")
    tablet.click(tablet.cards(".stack", "Hex", "target"))
    tablet.reach_main_phase()
    assert "Hex is countered." in " ".join(tablet.log())


def test_set_up_offers_paper_and_a_few_letters_find_a_card(sit):
    player = sit(PHONE)
    player.page.add_init_script("delete Navigator.prototype.wakeLock")
    player.go_home()
    player.click(player.page.get_by_role("link", name=re.compile("Encounter")))
    player.click(player.page.get_by_label("Paper cards"))
    player.check_screen()
    player.press("Start the game")
    assert player.asked() == "name"
    type_in(player, "cand squ")
    tap(player, "Candlelit Squire")
    player.reach_main_phase()
    type_in(player, "4/4 flying\n")
    expect(player.cards(OURS, "4/4 with flying")).to_be_visible()
    expect(player.page.locator(".vigil")).to_have_js_property("paused", False)
    player.check_screen()


def test_two_raiders_share_the_tablet(tablet):
    seats = paper("dogs", name="Ann"), paper(name="Bo")
    tablet.open_table(*seats, format="raid", adventure=tiny_raid.ID)
    tablet.asked()
    tap(tablet, "Tavern Dog")
    tablet.click(tablet.page.get_by_role("radio", name="Bo"))
    any_creature(tablet, "2/2")
    expect(tablet.page.locator(".frame-life")).to_have_text([re.compile("25"), re.compile("20")])
    tablet.play_until(lambda _: tablet.button("Hit Pantry Ogre for 1").count())
    expect(tablet.page.locator(".errands")).to_contain_text("Bo: You are out.")
    expect(tablet.page.locator(".hit-points strong")).to_have_text("4")
    tablet.press("Hit Pantry Ogre for 1")
    expect(tablet.page.locator(".hit-points strong")).to_have_text("3")
    tablet.check_screen()


def test_a_dungeon_is_crawled_with_a_creature_that_is_only_a_size(tablet):
    tablet.open_table(paper(), format="dungeon", adventure=tiny_scenario.ID)
    tablet.asked()
    any_creature(tablet, "5/5", "Haste")
    expect(tablet.cards(".band", "5/5 with haste")).to_be_visible()
    tablet.play_until(lambda _: any("dies" in line for line in tablet.log()))
    assert any(line.startswith("5/5 with haste deals") for line in tablet.log())
    tablet.check_screen()


def test_territory_keeps_the_map_for_a_paper_army(tablet):
    tablet.open_table(paper("reavers"), seat("wardens", "bot"), format="territory")
    tablet.play_until(lambda kind: kind == "priority")
    tap(tablet, "Moss-Trooper")
    expect(tablet.cards(".war-field", "Moss-Trooper")).to_be_visible()
    tap(tablet, "Ditch Knifer")
    expect(tablet.page.get_by_role("alert")).to_contain_text("no free land")
    tablet.check_screen()
    tablet.press("End without a claim")
    expect_errands(tablet, "Draw a card.")

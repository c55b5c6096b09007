"""Each format is begun and played by keyboard alone: nothing is clicked, or handed the focus."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import HAND, OURS, RUNNERS, THEIRS, seat
from tests.browser.test_dungeon import BRUTES, action, expect_to_be_in, slots
from tests.browser.test_leagues import GIANTS
from tests.browser.test_territory import ZEALOT, land, life, troop
from tests.support import tiny_raid, tiny_scenario
from tests.support.entrants import start_league
from tests.support.served import Served
from tests.support.territory import BEAR, OGRE, WALL, Army, war
from tests.support.war_table import open_scene

MOST_PRESSES = 80
PEN = """kind = "encounter"
title = "The Pen"
deck = ["1 Hog", "1 Sow"]
cards = [
    { name = "Hog", type = "Creature - Boar", cost = "{1}", power = 0, toughness = 1 },
    { name = "Sow", type = "Creature - Boar", cost = "{1}", power = 0, toughness = 1 },
]
"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A server of their own, so that no other test meets the tiny adventures."""
    home = tmp_path_factory.mktemp("served")
    tiny_scenario.install(home)
    tiny_raid.install(home)
    (home / "content/pen.toml").write_text(PEN, "utf-8")
    with Served(home) as running:
        yield running


class Keys:
    def __init__(self, player):
        self.player, self.keyboard = player, player.page.keyboard

    def reach(self, target, key="Tab"):
        expect(target.first).to_be_visible()
        for _ in range(MOST_PRESSES):
            if target.evaluate_all("all => all.includes(document.activeElement)"):
                return
            self.keyboard.press(key)
        raise AssertionError(f"{key} never came to {target}")

    def use(self, target, key="Tab"):
        self.reach(target, key)
        self.keyboard.press("Enter")

    def press(self, name):
        self.use(self.player.button(name))

    def follow(self, name):
        self.use(self.player.page.get_by_role("link", name=name))

    def pick(self, target):
        """Something on the table that glows."""
        self.player.asked()
        self.use(target, "ArrowRight")
        return self.player.asked()

    def play(self, name):
        return self.pick(self.player.cards(HAND, name, "playable"))

    def strike(self, *keys):
        for key in keys:
            self.player.asked()
            self.keyboard.press(key)
        return self.player.asked()

    def space_until(self, reached):
        """Where something must be chosen, the first that glows is."""
        for _ in range(MOST_PRESSES):
            if reached(self.player.asked()):
                return
            if self.player.main_button.get_attribute("aria-disabled") == "true":
                self.strike("ArrowRight", "Enter")
            else:
                self.strike("Space")
        raise AssertionError(f"Space never came to that: {self.player.log()[-5:]}")


@pytest.fixture
def keys(player):
    yield Keys(player)
    assert player.clicks == 0


def expect_victory(player):
    expect(player.page.get_by_role("dialog", name="Victory")).to_be_visible()


def test_each_format_is_begun_from_the_home_page(player, keys):
    player.go_home()
    for title in ("Encounter Magic", "Dungeon Deck", "Raid", "Territory", "Cube Quest"):
        keys.follow(f"Play {title}")
        keys.use(player.page.locator(".setup-start button"), "Shift+Tab")
        expect(player.page.locator(".table[data-prompt], .standings")).to_be_visible()
        player.page.goto(f"{player.server}#/")


def test_an_encounter_is_won(player, keys):
    player.open_table(seat(RUNNERS), adventure="pen")
    keys.space_until(lambda kind: kind == "priority")
    keys.play("Mountain")
    keys.play("Runner")
    assert keys.strike("Space") == "attack"
    for prey in ("Sow", "Hog"):
        keys.pick(player.cards(OURS, "Runner", "playable"))
        keys.pick(player.cards(THEIRS, prey))
    player.expect_main_button("Attack with 2")
    keys.space_until(lambda kind: kind == "over")
    expect_victory(player)
    keys.press("Rematch")
    expect(player.page.get_by_role("dialog")).to_be_hidden()


def test_a_raid_is_won_with_a_look_at_another_board_and_a_hint(player, keys):
    raiders = seat("dogs"), seat("dogs", "bot")
    player.open_table(*raiders, format="raid", adventure=tiny_raid.ID)
    keys.space_until(lambda kind: kind == "priority")
    keys.play("Tavern Dog")
    keys.strike("h")
    expect(player.button("Follow the hint")).to_be_visible()
    keys.strike("h")
    keys.use(player.page.locator(".frame").get_by_title("Dogs 2"))
    expect(player.page.get_by_role("region", name="Board of Dogs 2")).to_be_visible()
    keys.use(player.page.locator(".frame").get_by_title("Dogs", exact=True), "Shift+Tab")
    for _ in range(4):
        keys.space_until(lambda kind: kind in ("attack", "over"))
        if player.asked() == "attack":
            keys.strike("a")
            player.expect_main_button("Attack with")
            keys.strike("Space")
    expect_victory(player)


def test_a_dungeon_is_explored_fought_and_looted(player, keys):
    def act(name):
        ready = action(player, name).and_(player.page.locator('[aria-disabled="false"]'))
        keys.space_until(lambda _: ready.count())
        keys.pick(ready)

    player.open_table(seat(BRUTES), format="dungeon", adventure=tiny_scenario.ID)
    keys.strike("Space")
    keys.play("Mountain")
    keys.play("Brute")
    act("Move north")
    keys.space_until(lambda kind: kind == "pick")
    keys.strike("r", "Space")
    expect_to_be_in(player, "0,-1")
    act("Combat")
    player.expect_main_button("Attack with 1")
    keys.strike("Space")
    expect(player.cards(".foes", "Cellar Rat")).to_have_count(0)
    act("Loot")
    player.expect_main_button("Take it")
    keys.strike("Space")
    assert len(slots(player)) == 1


def test_territory_is_claimed_manned_marched_over_and_defended(player, keys):
    ours = Army("d3 d4 e3", {"d4": OGRE, "d3": BEAR}, [WALL])
    open_scene(player, war(ours, Army("d5 e4 e5", {"e4": ZEALOT}), fog={"c4": "Island"}))
    keys.pick(land(player, "c4"))
    expect(land(player, "c4")).to_contain_text("held by A")
    keys.play("Wall")
    keys.pick(land(player, "c4"))
    expect(troop(player, "Wall")).to_contain_text("at c4")
    keys.pick(troop(player, "Bear"))
    keys.strike("Space")
    expect(troop(player, "Bear")).to_contain_text("at e3")
    keys.pick(troop(player, "Ogre"))
    player.expect_main_button("Attack B")
    keys.space_until(lambda kind: kind == "block")
    assert life(player, "B") == 17
    keys.pick(troop(player, "Bear"))
    keys.space_until(lambda _: player.in_main_phase())
    assert (life(player, "A"), troop(player, "Zealot").count()) == (20, 0)


def test_a_round_of_cube_quest_is_bid_for_played_shopped_and_built(player, keys, served):
    page = player.page
    with served.client() as client:
        cube = {"deck_list": GIANTS.replace('"deck"', '"cube"')}
        id = start_league(client, {"Hana": "you", "Alder": "bot"}, cube).id
    page.goto(f"{served.url}#/league/{id}")
    keys.press(re.compile("^Play.*Alder"))
    keys.press(re.compile("^Pay nothing"))
    keys.space_until(lambda kind: kind == "priority")
    keys.pick(player.cards(HAND, mark="playable"))
    expect(page.locator(f"{OURS} .lands .piece")).to_have_count(1)
    keys.press("Menu")
    keys.press("Concede")
    keys.use(page.locator(".dialog .danger"))
    keys.follow("Back to the league")
    keys.press("Go on")

    keys.press("Buy 5 cards for 4 gold")
    for name in ("Open", "Turn them all", "Add to the pool"):
        keys.press(name)
    keys.follow("Open the builder")
    keys.press(re.compile("^Add Giant"))
    keys.use(player.button("Save deck"), "Shift+Tab")
    keys.press(re.compile("^Ready"))
    expect(page.get_by_text(re.compile("Round 2.*Battle"))).to_be_visible()

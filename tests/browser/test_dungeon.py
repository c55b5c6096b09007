"""A person crawls a dungeon. One Brute, a 5/5 with haste, is enough for all that is in it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import HAND, PHONE, own_deck, seat
from tests.support import tiny_scenario
from tests.support.served import Served

BRUTE = {"name": "Brute", "cost": "{R}", "type": "Creature - Ogre", "power": 5, "toughness": 5}
BRUTES = own_deck("4 Brute\n3 Mountain", BRUTE | {"text": "Haste"})
"""All of it is in the opening hand."""
DEAD_WEIGHT = own_deck("7 Brute", BRUTE)
NOTE_THE_DIE = """new MutationObserver(() => {
    window.rolled ??= document.querySelector('.die-roll figcaption')?.textContent;
}).observe(document.body, {subtree: true, childList: true})"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A server of their own, so that no other test meets the tiny scenario."""
    home = tmp_path_factory.mktemp("served")
    tiny_scenario.install(home)
    with Served(home) as running:
        yield running


def enter(player, deck=BRUTES):
    player.open_table(seat(deck), format="dungeon", adventure=tiny_scenario.ID)
    player.asked()
    player.press("Keep")
    player.expect_main_button("Explore")


def action(player, name):
    return player.page.locator(".deeds").get_by_role("button", name=re.compile(f"^{name}"))


def act(player, name):
    """In this turn if an action is left, and else in the next."""
    ready = action(player, name).and_(player.page.locator('[aria-disabled="false"]'))
    player.play_until(lambda _: ready.count())
    player.click(action(player, name))
    return player.asked()


def lay(player, door):
    """Turns the room that was drawn until its other door is on this side."""
    meetings = player.page.locator(".meetings")
    if f"{door}, unexplored" not in meetings.inner_text():
        player.press("Turn the room")
    expect(meetings).to_contain_text(f"{door}, unexplored")
    player.press("Lay it so")
    player.asked()


def room(player, square):
    return player.page.locator(f'.chamber[data-square="{square}"]')


def expect_to_be_in(player, square):
    expect(room(player, square)).to_have_attribute("aria-description", re.compile("Here: "))


def slots(player):
    return player.page.locator("button.loot-slot .icon + span").all_text_contents()


def test_a_player_opens_doors_turns_rooms_fights_loots_swaps_and_wins(player):
    page = player.page
    enter(player)
    expect(page.locator(".goal")).to_contain_text("Beat the Cellar King.")
    action(player, "Loot").click(force=True)
    expect(page.get_by_role("alert")).to_have_text("There is no more loot here.")
    player.play("Mountain")
    player.play("Brute")
    expect(player.cards(".bands", "Brute")).to_contain_text("5/5/5")

    player.press("The north door of Stair Foot")
    player.expect_main_button("Walk on: 2 Moves")
    expect(page.locator(".band h2").first).to_contain_text("2 of 4 across")
    player.press("Undo")
    expect(page.locator(".band h2").first).to_contain_text("1 of 4 across")
    player.expect_main_button("Explore")
    player.press("Explore")
    player.press("Walk on: 2 Moves")
    expect(page.locator(".meetings")).to_contain_text("south, to Stair Foot")
    first = page.locator(".meetings").inner_text()
    player.press("Turn the room")
    expect(page.locator(".meetings")).not_to_have_text(first, use_inner_text=True)
    player.check_screen()
    lay(player, "east")

    act(player, "Combat")
    expect(page.locator(".forecast")).to_contain_text("Brute loses 1 Health")
    expect(page.locator(".forecast")).to_contain_text("Cellar Rat loses 2 Health and dies")
    player.check_screen()
    player.press("Attack with 1")
    expect(player.cards(".bands", "Brute, 5/5, 4 of 5 Health")).to_contain_text("5/5/4")

    for side, onward in (("east", "north"), ("north", "east")):
        act(player, "Loot")
        player.press("Take it")
        act(player, f"Move {side}")
        lay(player, onward)
    act(player, "Loot")
    carried = slots(player)
    found = player.cards(".sheet", "Old").filter(has_not_text=re.compile("|".join(carried)))
    name = found.locator("> .spoken").text_content().split(",")[0]
    player.click(found)
    expect(page.locator(".room-card")).to_contain_text(f"{name} lies here")
    act(player, f"(Swap|Take {name})")
    player.click(player.cards(HAND, mark="target"))
    expect(page.locator(".loot-slot", has_text=name)).to_have_count(1)
    expect(page.locator(".room-card")).to_contain_text(re.compile(f"({'|'.join(carried)}) lies"))

    act(player, "Move east")
    lay(player, "north")
    expect(player.cards(".foes", "Cellar King")).to_contain_text("Boss")
    for _ in range(2):
        act(player, "Combat")
        player.press("Attack with 1")
    expect(page.get_by_role("dialog", name="Victory")).to_contain_text("The cellar is quiet.")
    player.press("Replay")
    expect(page.locator(".aim")).to_have_attribute("data-done", "true")


def test_a_far_walk_is_planned_by_touch_and_stops_at_an_enemy(sit):
    player = sit(PHONE, pace="fast")
    page = player.page
    enter(player, DEAD_WEIGHT)
    player.press("Explore")
    lay(player, "east")
    page.evaluate(NOTE_THE_DIE)
    act(player, "Move south")
    expect_to_be_in(player, "0,0")
    assert re.match("Nothing stirs|Chaos|Planeswalk", page.evaluate("rolled"))

    player.press("Show the whole map")
    player.press("The east door of Bend")
    player.expect_main_button("Walk there: 2 Moves")
    expect(page.locator(".stonework .trail")).to_have_count(1)
    player.check_screen()
    player.press("The east door of Bend")
    expect(page.get_by_role("alert")).to_have_text("Cellar Rat is here. The walk stops.")
    expect_to_be_in(player, "0,-1")

    width = room(player, "0,-1").bounding_box()["width"]
    frame = page.locator(".map-frame").bounding_box()
    x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
    screen = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60)):
        fingers = [{"x": x + apart * way, "y": y} for way in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_box(player, "0,-1", "width", width * 2)


def expect_box(player, square, measure, value):
    script = """([square, measure, value]) => Math.abs(value -
        document.querySelector(`.chamber[data-square="${square}"]`).getBoundingClientRect()[measure]
    ) < 2"""
    player.page.wait_for_function(script, arg=[square, measure, value])


def test_the_map_is_moved_and_explored_by_keyboard_and_dragged_with_no_click(player):
    page, keys = player.page, player.page.keyboard
    enter(player, DEAD_WEIGHT)
    box = room(player, "0,0").bounding_box()
    page.locator(".map-frame").focus()
    keys.press("+")
    expect_box(player, "0,0", "width", box["width"] * 1.3)
    keys.press("-")
    keys.press("ArrowRight")
    expect_box(player, "0,0", "x", box["x"] - 70)
    page.mouse.move(box["x"], box["y"] + 50)
    page.mouse.down()
    page.mouse.move(box["x"] + 100, box["y"] + 50, steps=2)
    page.mouse.up()
    expect_box(player, "0,0", "x", box["x"] + 30)
    expect(room(player, "0,0")).to_have_attribute("aria-pressed", "false")

    room(player, "0,0").focus()
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)
    expect(page.locator(".meetings")).to_contain_text("north, unexplored")
    keys.press("r")
    expect(page.locator(".meetings")).to_contain_text("south, unexplored")
    keys.press("Space")
    expect_to_be_in(player, "1,0")
    expect(player.button("The south door of Bend")).to_be_visible()


def test_a_dozen_enemies_are_all_in_view_on_a_phone(sit, served):
    swarm = tiny_scenario.TEXT.replace('enemies = ["Cellar Rat"]', 'enemies = ["12 Cellar Rat"]')
    (served.home / "content/swarm.toml").write_text(swarm)
    player = sit(PHONE)
    player.open_table(seat(BRUTES), format="dungeon", adventure="swarm")
    rats = player.cards(".foes", "Cellar Rat")
    player.play_until(lambda _: rats.count())
    expect(rats).to_have_count(12)
    expect(rats.last).to_be_in_viewport(ratio=0.9)
    player.check_screen()

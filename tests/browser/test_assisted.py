"""Cards that are not automated, the manual tools, and Scryfall's pictures."""

import json
import re

from playwright.sync_api import expect

from tests.browser.player import HAND, OURS, PATIENCE_MS, THEIRS, seat

BALLADS = """kind = "deck"
format_version = 1
title = "Ballads"
main = "20 Humming Ballad"

[[cards]]
name = "Humming Ballad"
cost = "{0}"
type = "Sorcery"
text = "Whoever hums best gains 3 life."
"""
FOUNTAINS = BALLADS.replace("Sorcery", "Enchantment").replace(
    "Whoever hums best gains 3 life.", "Whenever you gain life, you gain 1 life."
)
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="488" height="680"/>'


def test_a_reminder_is_carried_out_by_hand(player):
    player.open_table(seat(BALLADS), seat("20 Plains", "bot"), format="duel")
    player.reach_main_phase()
    expect(player.page.locator(f"{HAND} mark").first).to_have_text(
        "Whoever hums best gains 3 life."
    )
    assert player.play("Humming Ballad") == "reminder"
    player.check_screen()
    player.use_tool("Life", Gain=3)
    player.press(re.compile("^Done"))
    assert (player.asked(), player.life()) == ("priority", 23)
    assert any(line.startswith("By hand") for line in player.log())


def test_the_tools_change_the_table(player):
    player.open_table(seat("20 Mountain"), seat("20 Plains", "bot"), format="duel")
    player.reach_main_phase()
    player.press("Tools")
    player.use_tool("Make a token", Token="2/2 green Wolf creature")
    player.use_tool("Counters", "Wolf")
    player.use_tool("Power and toughness", "Wolf", Power=2, Toughness=-1)
    player.use_tool("Give a keyword", "Wolf", Keyword="haste")
    expect(player.cards(OURS, "Wolf").locator("> .spoken")).to_have_text(re.compile(", 5/2$"))

    player.press("Move")
    player.press("Exile")
    player.click(player.cards(HAND, "Mountain"))
    player.check_screen()
    player.press("Apply")
    expect(player.button("Exile: 1 card")).to_be_attached()
    player.press("All tools")

    player.press("Change control")
    player.page.get_by_label("To").and_(player.page.locator("select")).last.select_option(index=1)
    player.press("Look at the table")
    player.click(player.cards(OURS, "Wolf"))
    player.press("Back to the choice")
    player.press("Apply")
    expect(player.cards(THEIRS, "Wolf")).to_have_count(1)


def test_an_endless_loop_is_stopped_and_a_report_can_be_saved(sit):
    player = sit(pace="normal")
    player.open_table(seat(FOUNTAINS), seat("20 Plains", "bot"), format="duel")
    player.reach_main_phase()
    player.play("Humming Ballad")
    player.press("Tools")
    player.use_tool("Life")
    player.press(re.compile("^Done"))
    player.press(re.compile("^Resolve"))
    fault = player.page.locator(".announcement")
    expect(fault).to_contain_text("An endless loop was stopped", timeout=4 * PATIENCE_MS)
    assert (player.asked(), player.life()) == ("priority", 21)
    player.check_screen()
    with player.page.expect_download() as saved:
        player.press("Save a bug report")
    assert "EndlessLoop" in json.loads(saved.value.path().read_text())["error"]


def test_pictures_are_off_until_asked_for_and_fall_back_to_our_drawing(player):
    page, fetched = player.page, []

    def scryfall(route):
        fetched.append(route.request.url)
        found = "Mountain" in route.request.url
        route.fulfill(
            status=200 if found else 404, content_type="image/svg+xml", body=PICTURE * found
        )

    def addresses(route):
        names = route.request.post_data_json
        route.fulfill(json={"addresses": {n: f"https://cards.scryfall.io/{n}.jpg" for n in names}})

    page.route("https://cards.scryfall.io/**", scryfall)
    page.route("**/api/pictures", addresses)
    player.open_table(seat("6 Mountain\n6 Plains"), seat("20 Plains", "bot"), format="duel")
    assert player.asked() == "mulligan"
    assert fetched == []
    player.press("Menu")
    page.get_by_label("Card pictures").click()
    player.press("Close")
    picture = player.cards(".sheet", "Mountain").first.locator("img")
    expect(picture).to_be_visible()
    box = picture.bounding_box()
    assert round(box["height"] / box["width"], 1) == round(680 / 488, 1)
    expect(player.cards(".sheet", "Plains").first.locator("img")).to_have_count(0)
    expect(player.cards(".sheet", "Plains").first.locator(".face")).to_be_visible()

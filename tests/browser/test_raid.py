"""Raid, from the home page to the score table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import OURS, PHONE, seat
from tests.support import tiny_raid


@pytest.fixture(autouse=True)
def larder(served):
    tiny_raid.install(served.home)


def frame(player, name):
    return player.page.locator(".frame", has=player.page.get_by_title(name, exact=True))


def hit_points(player):
    return player.page.locator(".hit-points strong")


def test_two_clicks_start_a_raid_of_four(player):
    player.go_home()
    player.click(player.page.get_by_role("link", name=re.compile("Raid")))
    expect(player.page.get_by_role("heading", name="4 raiders")).to_be_visible()
    player.check_screen()
    player.press("Start the game")
    assert (player.asked(), player.clicks) == ("mulligan", 2)
    expect(player.page.locator(".frame")).to_have_count(4)


def test_a_pre_raid_a_fight_won_and_a_raider_brought_back(player):
    player.open_table(seat("dogs"), seat("giants"), format="raid", adventure=tiny_raid.ID)
    player.reach_main_phase()
    expect(player.page.locator(".raid-progress")).to_contain_text("Pre-raid 1 of 2")
    player.play("Tavern Dog")
    player.play("Tavern Dog")
    player.click(frame(player, "Giants").get_by_title("Giants"))
    player.play("Forest")
    player.expect_main_button("Play")
    expect(frame(player, "Giants").get_by_label("1 land")).to_be_visible()
    player.check_screen()

    player.play_until(lambda kind: kind == "attack")
    expect(frame(player, "Giants")).to_contain_text("out")
    expect(hit_points(player)).to_have_text("4")
    expect(player.page.get_by_role("region", name="Encounters")).to_contain_text("Cold Draught")
    player.page.keyboard.press("a")
    expect(player.page.locator(".hit-points")).to_contain_text("6 attacking")
    player.check_screen()
    player.page.keyboard.press("Space")

    player.play_until(lambda kind: kind == "choose")
    for _ in range(5):
        player.click(player.cards(".sheet", "Forest", "target"))
    player.press("Confirm 5")
    player.click(player.cards(".sheet", "Slow Giant", "target"))
    expect(frame(player, "Giants")).to_contain_text("20 life")
    expect(frame(player, "Giants").get_by_label("Eliminated 1 time of 3")).to_be_visible()
    expect(player.page.locator(".raid-progress")).to_contain_text("Final fight")
    expect(hit_points(player)).to_have_text(["2", "4"])
    frame(player, "Giants").get_by_title("Giants").press("Enter")
    expect(player.page.get_by_role("region", name="Board of Giants")).to_contain_text("5 of them")
    expect(player.cards(OURS, "Slow Giant")).to_be_visible()


def test_on_a_phone_a_dm_opens_one_of_forty_raiders_and_attacks_another(sit):
    player = sit(PHONE)
    bots = [seat("giants", "bot")] * 40
    player.open_table(*bots, format="raid", adventure=tiny_raid.ID, master="you", life=30)
    player.play_until(lambda kind: kind == "attack")
    expect(hit_points(player)).to_have_text("80")
    player.click(frame(player, "Giants 40").get_by_title("Giants 40"))
    expect(player.page.get_by_role("region", name="Board of Giants 40")).to_be_visible()
    player.click(player.cards(OURS, "Pantry Ogre"))
    player.press("Giants 33: 10 life, can be chosen")
    expect(player.cards(OURS, "Pantry Ogre")).to_contain_text("attacking Giants 33")
    expect(player.page.locator(".raid-boss h2")).to_contain_text("Attacks for")
    player.check_screen()


def test_a_competition_goes_from_its_form_to_its_winner(player):
    player.go_home()
    player.page.goto(f"{player.server}#/new/raid/{tiny_raid.ID}/2")
    player.page.get_by_role("radio", name="In turn").check()
    player.press("Start the game")
    for last in (False, True):
        player.asked()
        player.press("Menu")
        player.press("Concede")
        player.click(player.page.get_by_role("dialog").last.get_by_role("button", name="Concede"))
        expect(player.page.locator(".summary .raid-scores")).to_be_visible()
        if not last:
            player.check_screen()
            player.press(re.compile("^Next raid"))
            expect(player.page.locator(".summary")).to_be_hidden()
    expect(player.page.get_by_role("heading", name="wins the competition")).to_be_visible()
    rows = player.page.locator(".raid-scores tbody tr")
    expect(rows.locator("td:nth-child(3)")).to_have_text(["2", "0"])
    expect(rows.last).to_contain_text("(you)")

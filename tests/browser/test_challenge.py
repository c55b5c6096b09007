"""The hydra and the horde, played alone."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE, RUNNERS, THEIRS, seat


def test_the_hydra_is_two_clicks_from_the_home_page(player):
    page = player.page
    player.go_home()
    page.get_by_role("link", name=re.compile("The hydra and the horde")).click()
    player.press("Start the game")
    player.reach_main_phase()
    heads = player.cards(THEIRS).count()
    assert heads > 0
    expect(page.locator(".challenge")).to_contain_text(re.compile(r"\d heads.*Sleeps for"))
    player.check_screen()


def test_damage_mills_the_horde_on_a_phone(sit):
    player = sit(PHONE)
    player.open_table(seat(RUNNERS), format="challenge", adventure="horde", head_start=3)
    player.reach_main_phase()
    before = player.life(THEIRS)
    player.play("Mountain")
    player.play("Runner")
    while player.life(THEIRS) == before:
        assert player.play_eagerly() != "over"
    expect(player.page.locator(".challenge")).to_contain_text(f"{before - 1} cards left")
    player.check_screen()

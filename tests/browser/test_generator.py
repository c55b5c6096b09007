"""Making an encounter to order."""

import json
import tomllib
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import PHONE

MAKING_MS = 180_000


def open_generator(player, games=10):
    def with_few_games(route):
        wanted = route.request.post_data_json
        route.continue_(post_data=wanted and json.dumps({**wanted, "games": games}))

    player.page.route("**/api/generator", with_few_games)
    player.page.goto(f"{player.server}#/generate")
    return player.page


def test_a_theme_is_made_previewed_and_played(player):
    page = open_generator(player)
    page.get_by_role("radio", name="A theme").check()
    page.get_by_label("Theme", exact=True).fill("brushwagg")
    player.press("Make the encounter")
    expect(page.get_by_role("alert")).to_contain_text("too few cards", timeout=MAKING_MS)
    player.check_screen()

    player.press("Goblins")
    page.get_by_role("radio", name="Hard").check()
    player.press("Make the encounter")
    title = page.locator(".generator-preview h2")
    expect(title).to_contain_text("The Goblin", timeout=MAKING_MS)
    expect(page.get_by_text("of 10 trial games")).to_be_visible()
    player.check_screen()

    page.reload()
    name = title.text_content()
    with page.expect_download() as download:
        player.press("Download")
    assert tomllib.loads(Path(download.value.path()).read_text("utf-8"))["title"] == name

    player.press("Play it")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    player.press("Start the game")
    expect(player.main_button).to_be_visible()


def test_a_pasted_deck_gets_a_boss_on_a_phone_and_the_work_can_be_cancelled(sit):
    player = sit(PHONE)
    page = open_generator(player, games=400)
    page.get_by_role("radio", name="A deck").check()
    page.get_by_label("Deck list").fill("8 Goblin Piker\n1 Hellkite Charger\n2 Polite Refusal")
    expect(page.get_by_label("Boss")).to_have_value("Hellkite Charger")
    expect(page.get_by_text("it answers a spell")).to_be_visible()
    page.get_by_label("Boss").and_(page.locator("select")).select_option("Goblin Piker")
    with page.expect_request(
        lambda request: request.method == "POST" and "deck" not in request.url
    ) as sent:
        player.press("Make the encounter")
    assert sent.value.post_data_json["boss"] == "Goblin Piker"
    expect(page.get_by_role("progressbar")).to_be_visible()
    player.press("Cancel")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    player.check_screen()

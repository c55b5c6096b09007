"""axe-core on each screen and dialog that no other test checks on its way, all on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, RUNNERS, seat
from tests.support.entrants import start_league
from tests.support.served import client_of


@pytest.fixture
def player(sit):
    return sit(PHONE)


def visit(player, route, ready):
    player.page.goto(f"{player.server}#/{route}")
    expect(player.page.locator(ready).first).to_be_visible()


def check_dialog(player, opener, words):
    """Opens a dialog, checks it once it has these words, and closes it."""
    player.press(opener)
    dialog = player.page.get_by_role("dialog").last
    expect(dialog).to_contain_text(words)
    player.check_screen()
    player.click(dialog.get_by_role("button", name="Close", exact=True))


def test_the_forms_that_begin_a_game(player):
    for format in ("dungeon", "challenge", "duel"):
        visit(player, f"new/{format}", ".deck-tile + .deck-tile")
        player.check_screen()
    visit(player, "new/raid", ".party-chips")
    check_dialog(player, re.compile("^Change "), "Skill")
    check_dialog(player, "Read the full rules", "In full")


def test_the_dialogs_of_the_studio(player):
    visit(player, "studio", "main button")
    player.check_screen()
    check_dialog(player, re.compile("^Traps "), "Title")
    player.press(re.compile("^Traps "))
    player.page.get_by_label("Title").fill("Snares")
    player.press("Create")
    check_dialog(player, "More", "Delete")
    player.press("More")
    player.press("Delete")
    expect(player.button("Import a pack")).to_be_visible()


def test_the_dialogs_of_decks(player):
    visit(player, "decks", "main button")
    check_dialog(player, "Import a deck", "Import")
    visit(player, "decks/paladin", ".deck-row-card")
    check_dialog(player, "Export", "Download")
    check_dialog(player, "Play", "Encounter")
    check_dialog(player, "Build it for me", "Build")
    player.click(player.page.get_by_role("radio", name="Stats"))
    check_dialog(player, "Lay it out", "Plains")
    player.click(player.page.get_by_role("radio", name="Cards"))
    check_dialog(player, "Searches and keys", "Searches and keys")


def test_the_dialogs_of_a_table_and_its_replay(player):
    player.open_table(seat(RUNNERS))
    player.play_until(lambda kind: kind == "priority")
    check_dialog(player, re.compile("^Room 1"), "Room 1")
    check_dialog(player, re.compile("^Graveyard"), "raveyard")
    check_dialog(player, "Log", "Turn 1")
    player.press("Hint")
    expect(player.button("Follow the hint")).to_be_visible()
    player.page.keyboard.press("ArrowRight")
    expect(player.page.locator(".inspector")).to_be_visible()
    player.check_screen()
    player.press("Menu")
    for disclosure in player.page.locator(".dialog summary").all():
        player.click(disclosure)
    player.check_screen()
    player.press("Concede")
    player.check_screen()
    player.click(player.page.locator(".dialog .danger"))
    player.press("Replay")
    player.check_screen()
    visit(player, "", ".saved-game")
    player.check_screen()


def test_the_dialogs_that_a_format_or_a_paper_seat_adds(player):
    player.open_table(seat("torchbearer"), format="dungeon")
    player.press("Keep")
    check_dialog(player, re.compile("^Find "), "Rat Cellars")
    player.open_table(seat("healer"), seat("healer", "bot"), format="raid", master="in_turn")
    player.play_until(lambda kind: kind == "priority")
    check_dialog(player, re.compile("^Scores"), "Healer")
    player.open_table({"played_by": "you", "paper": True})
    check_dialog(player, "Any creature", "Any creature")


def test_the_screens_of_a_league(player, served):
    with served.client() as client:
        league = start_league(client, {"Ann": "paper", "Bo": "paper", "": "friend"})
        invitation = league.view["invitation"]
    visit(player, f"league/{league.id}", ".standings")
    check_dialog(player, re.compile("^Enter the result"), "Ann won")
    player.press("More")
    player.check_screen()
    check_dialog(player, "Mend gold or cards", "Mend")
    visit(player, f"league-key/{league.id}/{invitation}", "form")
    player.check_screen()


def test_the_waiting_room_and_a_top_bar_that_has_every_tool(player, served):
    """A game master among friends has the most tools."""
    player.open_table(seat(RUNNERS, "friend"), seat(RUNNERS, "bot"), master="you")
    check_dialog(player, re.compile("^Change deck"), "Choose a deck")
    link = player.page.get_by_label("Invitation link").input_value()
    with client_of(served.url, link.rpartition("/")[2]) as guest:
        guest.post("/api/invitation", json={"name": "Bo", "seat": None}).raise_for_status()
    player.press("Start the game")
    player.press("Start now")
    turn = player.page.locator(".turn strong")
    player.play_until(lambda _: turn.count())
    expect(player.page.locator(".tool:visible")).to_have_count(7)
    assert turn.evaluate("words => words.scrollWidth <= words.clientWidth")
    player.check_screen()

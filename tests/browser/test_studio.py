"""Making content in the studio, and passing it on."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, THEIRS, Player
from tests.support.served import Served

BOTS_MS = 180_000


def begin(player, kind, title):
    player.page.goto(f"{player.server}#/studio")
    player.click(player.page.get_by_role("button", name=re.compile(f"^{kind} ")))
    player.page.get_by_label("Title").fill(title)
    player.press("Create")
    expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
    return player.page


def field(page, label):
    return page.get_by_label(label, exact=True)


def standing(page):
    return page.locator(".studio-standing")


@pytest.fixture
def friend(browser, tmp_path):
    """The host of another server, whose data folder is empty."""
    with Served(tmp_path / "empty") as served:
        player = Player(browser, served.url, DESKTOP)
        player.become_host()
        yield player
        player.page.context.close()
    assert player.faults == []


def test_a_boss_and_a_trap_are_made_mended_simulated_passed_on_and_played(player, friend, tmp_path):
    page = begin(player, "Traps", "Bog Traps")
    field(page, "Name").fill("Wall Darts")
    expect(page.get_by_label("Checks")).to_contain_text('have a "Wall Darts" too')
    field(page, "Name").fill("Clutching Mire")
    field(page, "Text").fill("The party takes 3 damage.")
    expect(page.get_by_role("figure")).to_contain_text("Assisted")
    expect(page.locator('[data-reading="stumble"]')).to_have_text("party")
    mended = "Clutching Mire deals 3 damage to each opponent."
    expect(player.button(mended)).to_be_visible()
    player.check_screen()
    player.press(mended)
    expect(page.get_by_role("figure")).to_contain_text("Automated")

    player.press("Try it")
    page.get_by_role("dialog").get_by_label("Title").fill("The Bog")
    player.press("Create")
    expect(page.get_by_role("heading", level=1)).to_have_text("The Bog")
    field(page, "Deck").fill("2 Granary Rat")
    player.press("Find cards for Deck")
    page.get_by_role("searchbox").fill("goblin pik")
    player.press("Goblin Piker")
    player.check_screen()
    player.press("Close")
    expect(field(page, "Deck")).to_have_value("2 Granary Rat\n1 Goblin Piker\n")
    field(page, "Boss").fill("Bog Mother")
    player.press("Write its card : Boss")
    field(page, "Toughness").fill("7")
    field(page, "Text").fill("Reach")
    expect(page.get_by_role("figure")).to_contain_text("3/7")
    player.press("House rules")
    field(page, "Party life").fill("30")
    field(page, "Room size").fill("4")
    field(page, "Starting traps").fill("1")
    player.check_screen()

    page.get_by_role("radio", name="Test").check()
    field(page, "Runs").fill("2")
    player.press("Simulate")
    expect(page.get_by_role("heading", name="The Bog: 2 games")).to_be_visible(timeout=BOTS_MS)
    expect(page.get_by_role("row", name=re.compile("^Party \\d"))).to_be_visible()
    player.check_screen()
    with page.expect_download() as download:
        player.press("Export")
    download.value.save_as(pack := tmp_path / download.value.suggested_filename)

    page = friend.page
    page.goto(friend.server)
    page.get_by_role("link", name="Studio").click()
    with page.expect_file_chooser() as chooser:
        friend.press("Import a pack")
    chooser.value.set_files(pack)
    expect(friend.button("Import 2 files")).to_be_visible()
    friend.check_screen()
    friend.press("Import 2 files")
    page.get_by_role("link", name="The Bog").click()
    friend.press("Try it")
    friend.reach_main_phase()
    expect(page.locator(f"{THEIRS} .piece", has_text="Bog Mother")).to_be_visible()
    assert friend.life() < 30, "only the trap has hit the party so far"


def test_on_a_phone_a_draft_survives_and_an_outside_edit_is_not_overwritten(sit, served):
    player, path = sit(PHONE), served.home / "content/deep-keep.toml"
    page = begin(player, "Raid", "Deep Keep")
    player.press("Contents")
    player.press("The Ash Queen")
    page.route("**/api/studio/draft*", lambda route: route.abort())
    field(page, "Toughness").fill("44")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    player.check_screen()
    page.unroute("**/api/studio/draft*")
    page.reload()
    expect(standing(page)).to_have_text("Draft kept")
    page.get_by_role("radio", name="TOML").check()
    toml = field(page, "The file as TOML")
    expect(toml).to_have_value(path.read_text().replace("toughness = 30", "toughness = 44"))

    path.write_text(outside := path.read_text() + "# From outside.\n")
    player.press("Save")
    expect(page.get_by_text("# From outside.")).to_be_visible()
    player.check_screen()
    assert path.read_text() == outside
    player.press("Keep the file")
    expect(toml).to_have_value(outside)
    player.press("Undo")
    expect(standing(page)).to_have_text("Draft kept")
    player.press("Save")
    expect(standing(page)).to_have_text("Saved")
    assert tomllib.loads(path.read_text())["cards"][1]["toughness"] == 44

    player.press("More")
    player.click(page.get_by_text(re.compile("^Replaced")))
    expect(page.locator(".studio-earlier").first).to_contain_text("# From outside.")
    player.check_screen()


def test_a_number_that_is_being_typed_survives_news_from_the_server(player):
    page, held = begin(player, "Raid", "Slow Keep"), []

    def hold(route):
        held.append(route)

    page.route("**/api/studio/trial*", hold)
    page.get_by_role("radio", name="Test").check()
    runs = field(page, "Runs")
    runs.fill("7")
    while not held:
        expect(runs).to_be_focused()
    held.pop().continue_()
    expect(page.get_by_label("The outcome")).to_contain_text("Bots play it many times")
    expect(runs).to_have_value("7")
    player.press("More: Runs")
    expect(runs).to_have_value("8")

    for typed, kept in [("", "8"), ("0", "1"), ("-5", "1"), ("123456", "9999")]:
        runs.fill(typed)
        runs.blur()
        expect(runs).to_have_value(kept)

"""Bringing decks, keeping them, and taking them to a table."""

import re

from playwright.sync_api import expect

from manaquest.library.decks import load_deck
from manaquest.library.library import Library
from tests.browser.player import DESKTOP, Player
from tests.support.card_data import mtgjson_face
from tests.support.mirror import mirror_of
from tests.support.served import Served

DROP = """(target, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_misspelt_card_is_mended_and_the_deck_starts_an_encounter(player):
    page = player.page
    page.goto(f"{player.server}#/new/encounter")
    player.click(page.get_by_role("radio", name="Paste a list"))
    page.get_by_label("Deck list").fill("3 Mountain\n12 Belows Scamp")
    unknown = page.get_by_label("Unknown cards")
    expect(unknown).to_contain_text("Line 2: 12 Belows Scamp")
    expect(unknown).to_contain_text("Real Magic cards have not been downloaded")
    player.check_screen()
    player.press("Start the game")
    expect(page.locator("textarea:invalid")).to_be_focused()

    player.press("Use Bellows Scamp")
    expect(unknown).to_have_count(0)
    expect(page.get_by_label("Deck list")).to_have_value("3 Mountain\n12 Bellows Scamp")
    player.press("Start the game")
    expect(player.cards(".table", "Bellows Scamp").nth(3)).to_be_visible()


def test_a_dropped_file_is_kept_with_its_slip_exported_and_played(player):
    page = player.page
    page.goto(f"{player.server}#/decks")
    expect(player.button("Import a deck")).to_be_visible()
    data = "15 Candlelit Squire\r\n2 Whatsit\r\n".encode("utf-16")
    page.locator("main").evaluate(DROP, ["Jötun watch.txt", list(data)])
    player.press("Save the deck")
    expect(page.get_by_label("Deck name")).to_have_value("Jötun watch")
    player.press("Retype Whatsit")
    page.get_by_label("The right name").fill("plains")
    page.keyboard.press("Enter")
    expect(player.button(re.compile("^2 Plains"))).to_be_visible()

    player.press("Export")
    player.click(page.get_by_role("radio", name="CSV"))
    expect(page.get_by_label("Exported deck")).to_have_value(re.compile("2,Plains"))
    with page.expect_download() as download:
        player.click(page.get_by_role("link", name="Download"))
    assert download.value.suggested_filename.endswith("tun watch.csv")
    assert "15,Candlelit Squire,main" in download.value.path().read_text()
    player.press("Close")

    player.press("Play")
    player.click(page.get_by_role("link", name="Encounter"))
    expect(page.get_by_role("radio", name="Jötun watch")).to_be_checked()
    player.press("Start the game")
    expect(player.cards(".table", "Candlelit Squire").nth(4)).to_be_visible()


def test_a_built_in_deck_is_copied_renamed_and_deleted(player):
    page = player.page
    page.goto(f"{player.server}#/decks")
    size = len(load_deck(Library(), "paladin").cards)
    player.press("Copy Paladin")
    player.press("Rename Paladin (copy)")
    page.get_by_label("Deck name").fill("Oathkeeper")
    player.check_screen()
    player.press("Rename")
    expect(page.get_by_role("link", name="Oathkeeper")).to_contain_text(f"{size} cards")
    player.check_screen()
    player.press("Delete Oathkeeper")
    player.press("Delete")
    expect(page.get_by_role("link", name="Oathkeeper")).to_have_count(0)


def test_a_sync_goes_on_in_the_background_and_clears_unknown_names(browser, home):
    with mirror_of(mtgjson_face("Zap")) as mirror:
        environment = {"MANAQUEST_MTGJSON_URL": mirror.url}
        with Served(home, environment=environment) as served:
            player = Player(browser, served.url, DESKTOP)
            with player.page.context:
                page = player.page
                page.goto(served.link)
                player.press("Get all real cards")
                expect(page.get_by_role("progressbar")).to_be_visible()
                player.click(page.get_by_role("link", name="My decks"))
                player.press("Import a deck")
                page.get_by_label("Deck list").fill("4 Zap")
                unknown = page.get_by_label("Unknown cards")
                expect(unknown.get_by_role("progressbar")).to_be_visible()
                mirror.released.set()
                expect(unknown).to_have_count(0)
                page.goto(served.url)
                expect(page.get_by_label("Card library")).to_contain_text("1 real")
    assert player.faults == []

"""The deck builder, by keyboard and by touch."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE


def open_builder(player):
    player.page.goto(f"{player.server}#/decks/new")
    expect(player.page.locator(".result").first).to_be_attached()
    return player.page


def rows(page, part="main"):
    return page.locator(f'[data-part="{part}"] .deck-row-card')


def expect_rows(page, *wanted, part="main"):
    expect(rows(page, part)).to_have_text([re.compile(f"^{words}") for words in wanted])


def test_a_deck_is_built_by_keyboard_and_outlasts_a_reload(player):
    page = open_builder(player)
    page.get_by_label("Deck name").fill("Keys <b>only</b>")
    page.get_by_label("Format").and_(page.locator("select")).select_option("encounter")
    page.get_by_label("Format").focus()
    page.keyboard.type("/4 candlelit sq\n")
    expect_rows(page, "4 Candlelit Squire")
    page.keyboard.type("vow of meek")
    page.keyboard.press("Shift+Enter")
    expect_rows(page, "1 Vow of Meekness", part="sideboard")

    page.keyboard.type("gryphon vigil mv>")
    page.keyboard.press("ArrowDown")
    expect(player.button("Add Gryphon of the Vigil")).to_be_focused()
    expect(page.get_by_role("alert")).to_have_count(0)
    for key in ["Enter", "+", "+", "-"]:
        page.keyboard.press(key)
    expect_rows(page, "4 Candlelit Squire", "2 Gryphon")

    rows(page).first.focus()
    for key in ["s", "ArrowDown", "Delete"]:
        page.keyboard.press(key)
    expect_rows(page, "3 Candlelit Squire")
    expect(page.locator(".deck-row-card:focus")).to_have_count(1)
    page.keyboard.press("Control+z")
    expect_rows(page, "3 Candlelit Squire", "2 Gryphon")
    expect(page.get_by_label("Legality")).to_contain_text("Encounter needs at least 15")
    expect(page.get_by_role("img", name="3 at 1 mana, 3 creatures")).to_be_visible()
    player.check_screen()

    expect(page.locator(".builder-status")).to_have_text("Saved")
    page.route("**/api/decks/my-*", lambda route: route.abort())
    player.press("One more Candlelit Squire")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    page.unroute("**/api/decks/my-*")
    page.reload()
    expect_rows(page, "4 Candlelit Squire", "2 Gryphon")
    player.click(page.get_by_role("link", name="Decks"))
    expect(page.get_by_role("link", name="Keys <b>only</b>")).to_contain_text("6 cards")


def test_a_late_reply_to_an_earlier_search_is_dropped(player):
    page, held = open_builder(player), []

    def hold_the_first(route):
        return route.continue_() if held else held.append(route)

    page.route("**/api/cards/search", hold_the_first)
    with page.expect_request("**/api/cards/search"):
        page.get_by_label("Search cards").fill("mountain")
    page.get_by_label("Search cards").fill("candlelit sq")
    expect(page.locator(".result")).to_have_text([re.compile("Candlelit")])
    with page.expect_event("requestfinished", lambda request: request == held[0].request):
        held[0].continue_()
    player.click(page.locator(".result .piece"))
    expect_rows(page, "1 Candlelit Squire")


def test_a_deck_is_built_from_a_collection_on_a_phone(sit):
    player = sit(PHONE)
    page = open_builder(player)

    def show(view):
        player.click(page.get_by_role("radio", name=re.compile(f"^{view}")))
        player.check_screen()

    player.press("Collection")
    table = b"Count,Name,Edition\n2,Bellows Scamp,x\n7,Spark of Temper,x\n"
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": table}
    page.locator("[type=file]").set_input_files(file)
    player.press("Build from these")
    show("Cards")
    expect(page.locator(".result")).to_have_count(2 + 5)
    for _ in range(3):
        player.press("Add Bellows Scamp")
    expect(page.locator(".builder-said")).to_have_text("You have no more copies of Bellows Scamp.")
    expect(page.locator(".result", has_text="Bellows Scamp")).to_contain_text("2 of 2")

    show("Deck")
    page.get_by_label("Format").and_(page.locator("select")).select_option("encounter")
    player.press("Build it for me")
    player.press("Build")
    expect_rows(page, "2 Bellows Scamp", "7 Spark of Temper", "6 Mountain")
    show("Stats")
    expect(page.get_by_label("Legality")).to_contain_text("✓ Legal for Encounter")
    player.press("Sample hand")
    player.press("Draw a card")
    expect(page.get_by_role("dialog").locator(".piece")).to_have_count(8)
    player.check_screen()


def test_a_change_in_another_window_is_not_overwritten(player, served):
    with served.client() as api:
        saved = api.post("/api/decks", json={"main": [{"name": "Plains", "count": 1}]}).json()
        page = player.page
        page.goto(f"{player.server}#/decks/{saved['id']}")
        expect_rows(page, "1 Plains")
        theirs = saved["deck"] | {"title": "Theirs"}
        api.put(
            f"/api/decks/{saved['id']}", json={"revision": 1, "deck": theirs}
        ).raise_for_status()
        player.press("One more Plains")
        expect(page.get_by_role("alert")).to_contain_text("another window")
        player.press("Save as a new deck")
        expect(page.locator(".builder-status")).to_have_text("Saved")
        mine = api.get(f"/api/decks/{page.url.rpartition('/')[2]}").json()["deck"]
        assert mine["main"][0]["count"] == 2
        assert api.get(f"/api/decks/{saved['id']}").json()["deck"] == theirs

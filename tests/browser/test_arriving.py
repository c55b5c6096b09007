"""The home page, the set-up page, and becoming the host."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, seat
from tests.support.proxy import proxy
from tests.support.served import Served


def play_link(player):
    return player.page.get_by_role("link", name="Play Encounter")


def test_a_fresh_browser_on_this_machine_is_the_host_but_one_behind_a_proxy_is_not(sit, home):
    local, far = sit(host=False), sit(PHONE, host=False)
    with Served(home) as served, proxy() as front:
        local.page.goto(served.url)
        local.click(play_link(local))
        local.press("Start the game")
        assert (local.asked(), local.clicks) == ("choose", 2)
        assert local.life() == 40, "a lone player starts the sample on Easy"

        front.target = served.port
        far.page.goto(front.url)
        expect(far.page.get_by_text("You are a guest here")).to_be_visible()
        far.press("This is my computer")
        expect(far.page.get_by_role("alert")).to_contain_text("not the host's link")
        assert far.page.get_by_role("region", name="Your games").count() == 0
        far.check_screen()
        far.page.get_by_label("The host's link").fill(served.link)
        far.press("Be the host")
        expect(far.page.get_by_role("region", name="Your games")).to_be_visible()


def test_the_game_is_played_under_a_path_prefix(sit, home):
    player = sit(host=False)
    with proxy() as front, Served(home, "--public-url", f"{front.url}magic/") as served:
        front.target = served.port
        player.page.goto(served.link)
        expect(play_link(player)).to_be_visible()
        assert player.page.url == f"{front.url}magic/#/"
        player.click(play_link(player))
        player.press("Start the game")
        assert player.asked() == "choose"


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_an_adventure_is_chosen_and_a_bad_rule_is_explained(sit, screen):
    player = sit(screen)
    page = player.page
    player.go_home()
    expect(play_link(player)).to_be_visible()
    player.check_screen()
    player.click(play_link(player))
    player.press("Choose another adventure")
    player.check_screen()
    player.press(re.compile("^The Toll Road"))
    player.press("+ Add a bot")
    page.get_by_role("radio", name="Hard").check()
    player.click(page.get_by_text("House rules"))
    page.get_by_label("Starting traps").fill("players -")
    player.press("Start the game")
    expect(page.get_by_role("alert")).to_contain_text("starting_traps")
    player.check_screen()
    player.press("Back to the usual rules")
    with page.expect_request("**/api/tables") as sent:
        player.press("Start the game")
    assert sent.value.post_data_json["house_rules"] == {"level": "hard"}
    expect(page.locator(".top-bar")).to_contain_text("The Toll Road")


def test_a_link_names_the_adventure_and_the_size_of_the_party(player):
    player.page.goto(f"{player.server}#/new/encounter/the-toll-road/3")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("The Toll Road")
    expect(player.page.get_by_role("region", name="Companion")).to_have_count(2)


def test_a_game_is_exported_imported_and_deleted(player, tmp_path):
    page = player.page
    player.open_table(seat("paladin"))
    player.reach_main_phase()
    board = player.board()
    player.press("Menu")
    with page.expect_download() as saved:
        player.press("Export")
    assert saved.value.suggested_filename == "Goblins and Dragons.manaquest.json"
    page.goto(f"{player.server}#/")
    player.press("Delete Goblins and Dragons")
    player.press("Delete")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.goto(f"{player.server}#/table/{player.table}")
    expect(page.get_by_role("alert")).to_contain_text("There is no such game")
    player.check_screen()

    player.click(page.get_by_role("link", name="Back to the home page"))
    (tmp_path / "notes.json").write_text("{}")
    page.locator(".import-game input").set_input_files(tmp_path / "notes.json")
    expect(page.get_by_role("alert")).to_contain_text("no game exported by Manaquest")
    page.locator(".import-game input").set_input_files(saved.value.path())
    assert player.board() == board


def test_the_set_up_form_does_not_move_once_it_is_shown(sit):
    player = sit(PHONE)
    page = player.page
    page.add_init_script("""window.places = new Set();
        const place = () => {
            const chips = document.querySelector('.party-chips')?.getBoundingClientRect();
            return chips && chips.top + scrollY;
        };
        new MutationObserver(() => place() && places.add(Math.round(place())))
            .observe(document, {subtree: true, childList: true})""")
    player.go_home()
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")
    page.goto(f"{player.server}#/new/raid")
    expect(player.button("See its cards")).to_be_visible()
    assert page.evaluate("places.size") == 1

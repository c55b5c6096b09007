"""A campaign: from new characters through a win, the loot and the builder, alone and together."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.support import tiny_campaign
from tests.support.served import Served

# Looking and clicking are one step, since a teammate can take the question away in between.
ATTACK_UNLESS_OVER = """() => {
    if (document.querySelector('.dialog.summary')) return true;
    if (!document.querySelector('.table[data-prompt]')) return false;
    const withText = (where, words) => [...document.querySelectorAll(where)]
        .find(each => each.textContent.startsWith(words));
    const mop = withText('.table[data-prompt="choose"] .piece[data-mark="target"]', 'Mop')
        ?? withText('.table[data-prompt="choose"] .piece[data-mark="option"]', 'Mop');
    (mop ?? withText('.buttons button', 'All attack')
        ?? document.querySelector('.main-button[aria-disabled="false"]')
        ?? document.querySelector('[data-mark="target"], [data-mark="option"]'))?.click();
    return false;
}"""


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A server of their own, so that other tests meet neither the tiny campaign nor its cards."""
    home = tmp_path_factory.mktemp("served")
    tiny_campaign.install(home)
    with Served(home) as running:
        yield running


def link(player, name):
    return player.page.get_by_role("link", name=name)


def check(player):
    """With no card shown large, which would depend on where the last click left the mouse."""
    player.page.mouse.move(0, 0)
    player.check_screen()


def start_campaign(player):
    """From the home page, as far as the form with the tiny campaign chosen."""
    player.go_home()
    player.click(link(player, "Start a campaign"))
    player.page.get_by_role("combobox", name=re.compile("^Campaign")).select_option(
        label="Under the Inn"
    )
    player.page.get_by_label("Character's name").fill("Ada <b>")


def begin(player):
    player.press("Begin the campaign")
    expect(player.page.get_by_role("dialog")).to_contain_text("The beer has gone missing.")


def win(*players):
    for _ in range(2000):
        if not [each for each in players if not each.page.evaluate(ATTACK_UNLESS_OVER)]:
            return
        players[0].page.wait_for_timeout(100)
    raise AssertionError(f"the game never ended: {players[0].log()[-5:]}")


both_sizes = pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])


@both_sizes
def test_the_built_in_campaign_starts_in_two_clicks_and_its_screens_are_sound(sit, screen):
    player = sit(screen)
    page = player.page
    player.go_home()
    player.click(link(player, "Start a campaign"))
    player.press("Begin the campaign")
    expect(page.locator(".hero")).to_contain_text("Played by you")
    assert player.clicks == 2
    check(player)
    player.press("To the map")

    stages = page.get_by_label("The map").get_by_role("button")
    stages.first.focus()
    page.keyboard.press("ArrowRight")
    expect(stages.nth(1)).to_be_focused()
    expect(page.locator(".stage-state")).to_have_text("Further on")

    for name in ["Story", "Settings", "Add a character", "Invite"]:
        player.press(name)
        check(player)
        invitation = name == "Invite" and page.get_by_label("Invitation link").input_value()
        player.press("Close")
    page.goto(invitation)
    expect(player.button("Join the campaign")).to_be_visible()
    check(player)


@both_sizes
def test_a_character_wins_opens_the_loot_rebuilds_and_goes_on(sit, screen):
    player = sit(screen)
    page, dialog = player.page, player.page.get_by_role("dialog")
    start_campaign(player)
    check(player)
    begin(player)
    player.press("To the map")
    player.press("Set out")
    check(player)
    player.press("Begin the encounter")
    win(player)

    player.click(link(player, "Open the loot"))
    expect(dialog).to_contain_text(re.compile("The slime is mopped up.*Ada <b> keeps.*Mop of Ages"))
    check(player)
    player.press("Claim your loot")
    player.press("Open")
    player.press("Turn card 3")
    expect(page.locator('.prize[data-down="false"]')).to_contain_text(re.compile("Keg Dr.*Rare"))
    check(player)
    for name in ["Turn them all", "More loot", "Left Boot", "Take Left Boot"]:
        player.press(name)

    player.click(link(player, "Rebuild the deck"))
    expect(page.locator(".result:nth-child(-n+5) .fresh")).to_have_count(5)
    check(player)
    player.press(re.compile("^Add Keg Dragon"))
    player.press("Save deck")

    player.press("The Vault: Next")
    check(player)
    player.click(page.locator(".hero-card"))
    expect(dialog.locator(".collection li")).to_have_count(6)
    check(player)
    for name in ["Close", "Set out", "Begin the encounter"]:
        player.press(name)

    # Each card of the deck is in the hand, in the library, or the starting creature.
    player.play_until(lambda kind: kind == "priority")
    player.open_tools()
    player.use_tool("Search a library")
    expect(page.locator(".piece", has_text="Mop of Ages").first).to_be_attached()
    expect(page.locator(".piece", has_text="Keg Dragon").first).to_be_attached()

    win(player)
    player.click(page.locator(".summary a.primary"))
    check(player)
    player.press("To the map")
    expect(page.get_by_role("region", name="The whole story")).to_contain_text("The beer is back.")
    check(player)


def test_a_friend_joins_once_plays_along_and_is_given_a_card(sit):
    host, friend, laptop = sit(), sit(PHONE), sit()
    start_campaign(host)
    begin(host)
    host.press("To the map")
    host.press("Invite")
    friend.page.goto(host.page.get_by_label("Invitation link").input_value())
    host.press("Close")
    friend.page.get_by_label("Your name").fill("Bo")
    friend.page.get_by_label("Character's name").fill("Bodkin")
    friend.press("Join the campaign")
    friend.press("To the map")

    expect(host.page.locator(".hero").last).to_contain_text(re.compile("Bodkin.*Played by Bo"))
    host.press("Set out")
    host.press("Begin the encounter")
    expect(friend.page.locator(".table")).to_be_visible()
    host.asked()
    host.press("Menu")
    host.press("Concede")
    host.click(host.page.locator(".button.danger"))
    host.click(link(host, "Try again"))
    host.press("Begin the encounter")
    host.asked()
    friend.click(link(friend, "Try again"))
    expect(friend.page.locator(".table:not([data-prompt=over])")).to_be_visible()
    win(host, friend)
    for each in (host, friend):
        each.click(link(each, "Open the loot"))
        each.press("Close")

    host.click(host.page.locator(".hero-card", has_text="Bodkin"))
    host.press("Give a card")
    host.page.get_by_label("Search for a card").fill("keg drag")
    host.press("Add Keg Dragon")
    check(host)
    host.press("Give")
    expect(friend.button("Loot (3)")).to_be_visible()

    friend.press("People")
    check(friend)
    laptop.page.goto(friend.page.get_by_label("Your own link").input_value())
    laptop.click(link(laptop, "Manaquest"))
    laptop.click(link(laptop, "Under the Inn"))
    laptop.click(link(laptop, "Deck of Bodkin"))
    expect(laptop.button(re.compile("^Add Oven Cat"))).to_be_visible()

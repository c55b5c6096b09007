"""Leagues of Cube Quest: against bots, on paper, and with a friend."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE, RUNNER, own_deck
from tests.support.entrants import start_league

# Any creature that attacks unblocked ends the game, so that games are short.
GIANTS = own_deck(
    "\n".join(f"90 Giant {name}" for name in ("Ash", "Birch", "Cedar")),
    *(
        RUNNER | {"name": f"Giant {name}", "cost": "{1}", "power": 20, "text": "Haste"}
        for name in ("Ash", "Birch", "Cedar")
    ),
)


def check(player):
    player.page.mouse.move(0, 0)
    player.check_screen()


def begin_setting_up(player):
    player.go_home()
    player.click(player.page.get_by_role("link", name="Play Cube Quest"))
    player.press("Remove player 4")
    player.page.route(
        "**/api/leagues",
        lambda route: route.continue_(
            post_data=(wanted := route.request.post_data_json) and wanted | {"seed": 1}
        ),
    )


def cell(player, name, column):
    row = player.page.locator(".standings tbody tr").filter(has=player.page.get_by_text(name))
    row = row.filter(has=player.page.locator(".player-name", has_text=name))
    return row.locator("td").nth(["place", "record", "gold", "cards"].index(column))


def concede(player):
    player.asked()
    player.press("Menu")
    player.press("Concede")
    player.click(player.page.locator(".dialog .danger"))


def leave_the_table(player):
    player.click(player.page.get_by_role("link", name="Back to the league"))
    expect(player.page.get_by_role("dialog")).to_contain_text("new owner's sideboard")


def test_a_round_against_bots_from_the_bid_through_the_shop_to_the_builder(player):
    page = player.page
    begin_setting_up(player)
    expect(page.get_by_role("radio", name=re.compile("An evening"))).to_be_checked()
    expect(page.get_by_text("6 games each, about 14 in all")).to_be_visible()
    page.get_by_label("Name of player 1").fill("Hana <b>")
    page.get_by_label("A file or list").check()
    page.get_by_label("Deck list").fill(GIANTS.replace('"deck"', '"cube"'))
    expect(page.get_by_text("270 cards, all automated")).to_be_visible()
    check(player)
    player.press("Deal the pools")

    player.press(re.compile("^Play.*Alder"))
    check(player)
    player.press(re.compile("^Pay nothing"))
    ante = page.get_by_role("region", name="The ante")
    expect(ante).to_contain_text("Hana <b>'s ante")
    expect(ante).to_contain_text("Alder's ante")
    player.asked()
    check(player)
    while player.play_eagerly() != "over":
        pass
    won = page.get_by_role("dialog", name="Victory").count()
    leave_the_table(player)
    expect(page.get_by_role("dialog")).to_contain_text("You win Giant" if won else "You lose Giant")
    player.press("Go on")
    expect(cell(player, "Hana", "cards")).to_have_text("26" if won else "24")
    if not won:
        player.press("Fill the deck")
        check(player)
        player.press("Forest")

    player.press(re.compile("^Play.*Bracken"))
    player.press(re.compile("^Pay nothing"))
    concede(player)
    leave_the_table(player)
    check(player)
    player.press("Go on")

    expect(page.get_by_role("heading", name=f"Your turn, with {4 + won} gold")).to_be_visible()
    expect(page.get_by_role("list", name="The shop").locator(".gold")).to_have_text(
        [" 3 gold", " 2 gold", " 1 gold"]
    )
    check(player)
    player.press("Buy 5 cards for 4 gold")
    for button in ("Open", "Turn them all", "Add to the pool"):
        expect(player.button(button)).to_be_focused()
        check(player)
        page.keyboard.press("Enter")
    if won:
        expect(page.get_by_role("heading", name="Your turn, with 1 gold")).to_be_visible()
        player.press("Pass")

    player.click(page.get_by_role("link", name="Open the builder"))
    expect(page.locator(".result .fresh").first).to_be_visible()
    player.press("Build it for me")
    player.click(page.get_by_role("dialog").get_by_role("button", name="Build"))
    expect(page.get_by_role("dialog")).to_be_hidden()
    player.press("Save deck")
    expect(page.get_by_text(f"40 cards. The pool has {28 + 2 * won}")).to_be_visible()
    player.press(re.compile("^Ready"))
    expect(page.get_by_text("Round 2 of 3: Battle")).to_be_visible()
    player.click(page.get_by_role("link", name="Manaquest"))
    expect(page.get_by_role("region", name="Your leagues")).to_contain_text("Round 2 of 3")


def enter(player, winner, loser="", ante="", opener="Enter the result"):
    """By the keyboard, but for the button that opens the form."""
    page = player.page
    player.press(re.compile(f"^{opener}(?=.*{winner})(?=.*{loser})"))
    page.get_by_label(f"{winner} won").press("Space")
    if ante:
        search = page.get_by_role("combobox", name=f"{loser}'s ante")
        search.fill(ante[:-1].upper())
        expect(page.get_by_role("listbox").get_by_role("option", selected=True)).to_have_text(ante)
        search.press("Enter")
        expect(search).to_have_value(ante)
    page.locator("dialog [type=submit]").press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_paper_league_of_three_is_run_to_its_winner_on_a_phone(sit):
    player = sit(PHONE)
    page = player.page
    begin_setting_up(player)
    page.get_by_role("radio", name="On paper").check()
    for number, name in enumerate(["Ann", "Bo", "Cy"], 1):
        page.get_by_label(f"Name of player {number}").fill(name)
    for _ in range(2):
        player.press("Less: Rounds")
    player.press("Deal the pools")

    player.click(page.get_by_role("link", name="Pull lists"))
    pools = {}
    for name in ("Ann", "Bo", "Cy"):
        listed = page.get_by_role("region", name=name).locator(".mention")
        expect(listed).to_have_count(25)
        pools[name] = listed.all_text_contents()
    check(player)
    player.click(page.get_by_role("link", name="League"))

    enter(player, "Bo", "Ann", pools["Ann"][0])
    enter(player, "Ann", "Cy", pools["Cy"][0])
    enter(player, "Bo", "Cy", pools["Cy"][1])
    expect(page.get_by_role("heading", name="Bo's turn, with 6 gold")).to_be_visible()
    page.get_by_role("radio", name="Games").check()
    enter(player, "Ann", "Bo", pools["Bo"][0], opener="Correct")
    expect(cell(player, "Ann", "record")).to_have_text("2\N{EN DASH}0")
    expect(cell(player, "Ann", "cards")).to_have_text("27")
    check(player)

    player.press(re.compile("^Buy .* for 3 gold"))
    expect(cell(player, "Bo", "gold")).to_have_text(" 2 gold")
    player.press("Take it back")
    for name, gold in (("Bo", 5), ("Ann", 6), ("Cy", 4)):
        expect(page.get_by_role("heading", name=f"{name}'s turn, with {gold} gold")).to_be_visible()
        player.press("Pass")
    player.press("Everyone on paper is ready")

    bracket = page.get_by_role("list", name="Bracket")
    expect(bracket.locator(".tie", has_text="Bye")).to_contain_text("Cy")
    for winner in ("Ann", "Bo", "Bo", "Cy", "Cy"):
        enter(player, winner)
    expect(page.get_by_role("heading", name="Cy wins the quest")).to_be_visible()
    expect(cell(player, "Cy", "place")).to_have_text("1")
    page.get_by_role("radio", name="Chart").check()
    expect(page.get_by_role("img", name="Ann: 2. Bo: 1. Cy: 0.")).to_be_visible()
    check(player)
    page.get_by_role("radio", name="Ledger").check()
    expect(page.get_by_role("row", name="A result of round 1 was corrected")).to_have_count(2)
    check(player)


def test_a_quest_is_passed_up_and_heroes_and_the_pool_are_shown(sit, served):
    player = sit(PHONE)
    page = player.page
    with served.client() as client:
        league = start_league(client, {"Ann": "you", "Bo": "paper"}, heroes=True, quests=True)
        won = league.record(0, 1)
    page.goto(f"{served.url}#/league/{league.id}")
    for name in ("Ann", "Bo"):
        expect(page.get_by_role("heading", name=f"Does {name} take a quest?")).to_be_visible()
        check(player)
        player.press("No quest this round")
    player.click(page.get_by_text("Heroes and emblems"))
    expect(page.locator(".wares > li")).to_have_count(16)
    page.get_by_role("radio", name="Pool").check()
    expect(page.locator("li", has=page.locator(".new-mark"))).to_contain_text(won)
    check(player)


def test_a_friend_joins_by_the_link_and_is_taken_to_the_table_when_both_have_bid(sit, served):
    host, ann = sit(), sit(PHONE, host=False)
    with served.client() as client:
        id = start_league(client, {"Hana": "you", "": "friend"}).id
    host.page.goto(f"{served.url}#/league/{id}")
    host.press("Invite")
    ann.page.goto(host.page.get_by_label("Invitation link").input_value())
    ann.page.get_by_label("Your name").fill("Ann")
    ann.press("Join the league")
    expect(host.page.get_by_label("Name of player 2")).to_have_value("Ann")
    check(host)
    host.press("Close")

    ann.press(re.compile("^Play.*Hana"))
    ann.press(re.compile("^Pay 2 gold"))
    expect(host.page.get_by_text("Ann is ready, and waits for you.")).to_be_visible()
    host.press(re.compile("^Play.*Ann"))
    host.press(re.compile("^Pay nothing"))
    expect(ann.page.get_by_role("region", name="The ante")).to_contain_text("2 gold")
    concede(ann)
    leave_the_table(host)
    expect(host.page.get_by_role("dialog")).to_contain_text("You win")

"""An evening with friends, from the invitation on. Each test has a server of its own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import HAND, PHONE, seat
from tests.browser.together import play_together
from tests.support.served import FRIENDS_ADDRESS, Served

SLY_NAME = "<img src=x> Bob"


@pytest.fixture
def served(home):
    with Served(home) as running:
        yield running


def invite(host):
    host.press("Invite friends")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    return host.page.get_by_label("Invitation link").input_value()


def follow(guest, link, name, how):
    """A friend's address is another origin, which has none of the profile's preferences."""
    guest.page.add_init_script("""localStorage['manaquest.preferences.1'] = '{"pace":"instant"}'""")
    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill(name)
    guest.page.get_by_role("radio", name=how, exact=True).check()


def roster(person):
    return person.page.get_by_role("list", name="At the table")


def test_two_players_and_a_game_master_play_through_a_room_a_reload_and_a_restart(sit, served):
    everyone = ann, bob, gil = sit(host=False), sit(PHONE, host=False), sit(host=False)
    ann.go_home()
    ann.click(ann.page.get_by_role("link", name="Play Encounter"))
    ann.press("+ Add a friend")
    ann.page.get_by_role("region", name="Game master").get_by_label("A friend").check()
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("Patience").fill("1")
    ann.check_screen()
    ann.press("Set the table")
    link = invite(ann)
    assert FRIENDS_ADDRESS in link

    follow(bob, link, SLY_NAME, "Play")
    bob.page.get_by_role("radio", name="Paste a list").check()
    bob.page.get_by_label("Deck list").fill("9 Candlelit Squire\n7 Plains")
    bob.check_screen()
    bob.press("Join the table")
    expect(bob.page.get_by_role("status")).to_contain_text("when the host starts it")
    bob.check_screen()
    follow(gil, link, "Gil", "Be the game master")
    gil.press("Join the table")
    expect(roster(ann)).to_contain_text(re.compile(f"{SLY_NAME}.*Pasted deck.*Gil.*Game master"))
    ann.check_screen()
    ann.press("Start the game")

    play_together(everyone, "Turn 1")
    bob.play("Plains")
    before = bob.board()
    bob.page.reload()
    assert bob.board() == before

    served.kill()
    expect(bob.page.get_by_text(re.compile("reconnect", re.IGNORECASE))).to_be_visible()
    served.start()
    for person in everyone:
        expect(person.page.get_by_text(re.compile("reconnect", re.IGNORECASE))).to_be_hidden()
    assert bob.board() == before
    play_together(everyone, "Room 2")
    expect(gil.page.get_by_role("region", name="The top of the deck")).to_be_visible()


def test_a_friend_comes_late_moves_to_a_phone_and_is_removed(sit):
    ann, laptop, phone = sit(), sit(host=False), sit(PHONE, host=False)
    ann.open_table(seat("paladin"), seat("ranger", "bot"), format="duel")
    ann.press("Menu")
    ann.press("Invite friends")
    expect(roster(ann)).to_be_visible()
    link = invite(ann)
    ann.press(re.compile("^Offer to a friend"))
    expect(roster(ann)).to_contain_text("Free seat")
    ann.check_screen()

    follow(laptop, link, "Bob", "Take over Ranger")
    laptop.press("Join the table")
    expect(laptop.cards(HAND).first).to_be_visible()
    hand = laptop.cards(HAND).all_text_contents()
    laptop.page.goto(link)
    laptop.press("Menu")
    laptop.press("Play on another device")
    phone.page.goto(laptop.page.get_by_label("Your own link").input_value())
    expect(phone.cards(HAND)).to_have_count(len(hand))
    assert phone.cards(HAND).all_text_contents() == hand
    assert "/seat/" not in phone.page.url

    laptop.page.goto(link.partition("#")[0] + "#/")
    expect(laptop.page.get_by_role("region", name="Your games")).to_contain_text("Duel")
    expect(laptop.button("Delete Duel")).to_have_count(0)
    laptop.check_screen()

    ann.press("Remove (Bob)")
    ann.press("Remove")
    expect(phone.page.get_by_role("alert")).to_contain_text("You have no seat at this table")
    laptop.page.goto(link)
    expect(laptop.page.get_by_role("alert")).to_contain_text("no longer good")
    laptop.check_screen()

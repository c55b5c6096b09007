"""What people at one table do with each other, in their own browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import OURS, PHONE, RUNNERS, THEIRS, seat
from tests.browser.together import play_together


@pytest.fixture
def friends(sit, served):
    """Ann hosts, Bob plays beside her on a phone, and Cal is the game master."""
    ann, bob, cal = sit(), sit(PHONE, host=False), sit(host=False)
    ann.open_table(seat(RUNNERS), seat(RUNNERS, "friend"), master="friend", order="listed")
    with served.client() as host:
        invitation = host.get(f"/api/tables/{ann.table}/people").json()["invitation"]
        for place, (name, guest) in enumerate({"Bob": bob, "Cal": cal}.items(), 1):
            invited = {"Authorization": f"Bearer {invitation}"}
            joined = host.post(
                "/api/invitation", json={"name": name, "seat": place}, headers=invited
            )
            guest.page.goto(f"{served.url}#/seat/{ann.table}/{joined.json()['key']}")
        host.post(f"/api/tables/{ann.table}/start")
    return ann, bob, cal


def test_friends_talk_point_plan_and_undo(friends):
    ann, bob, cal = friends
    play_together(friends, "Turn 1")
    ann.page.get_by_label("Message").fill("<b>Left one</b> first?")
    ann.page.keyboard.press("Enter")
    expect(bob.button("Chat")).to_contain_text("1")
    bob.press("Chat")
    expect(bob.page.locator(".dialog .chat")).to_contain_text("<b>Left one</b> first?")
    bob.check_screen()
    bob.press("Point at a card")
    bob.click(bob.cards(THEIRS))
    expect(ann.page.locator(f"{THEIRS} .pointed")).to_contain_text("Bob")

    cal.page.get_by_label("Message").fill("The torches gutter.")
    cal.press("Narrate across the table")
    expect(bob.page.locator(".announcement")).to_contain_text("The torches gutter.")
    cal.press("Look ahead")
    expect(cal.page.locator(".dialog .piece").last).to_contain_text("Hellkite Charger")
    cal.check_screen()
    assert ann.button("Look ahead").count() == 0

    ann.play("Mountain")
    bob.play("Mountain")
    expect(ann.cards(OURS, "Mountain")).to_have_count(2)
    ann.press("Undo")
    cal.press("Close")
    for other in (bob, cal):
        other.press("Allow")
    expect(bob.cards(OURS, "Mountain")).to_have_count(0)

    ann.press("All attack")
    expect(ann.page.locator(".prompt-line")).to_contain_text("Waiting for Bob")
    bob.press(re.compile("^To combat"))
    expect(bob.page.locator('.arrows [data-kind="attack"]')).to_have_count(1)
    assert cal.page.locator('.arrows [data-kind="attack"]').count() == 0
    ann.check_screen()

    ann.press("Menu")
    ann.page.get_by_label(re.compile("A bot plays Bob")).click()
    expect(cal.page.locator(".people")).to_contain_text("Bob a bot plays")

"""A person fights for a map. In a scene they are A, and the bots are B, C and D."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, seat
from tests.support.story import creature
from tests.support.territory import BEAR, OGRE, WALL, Army, war
from tests.support.war_table import QUAKE, open_scene

ZEALOT = creature("Zealot", "1/1", "This creature attacks each combat if able.")
CAPTAIN = creature("Captain", "2/2")
COMMANDER_DECK = """Commander
1 Skarn Ashhand, Border Reaver

Deck
3 Rick-Burner Goblin
1 Moat Heron
1 Old Hill Fort
30 Mountain"""


def land(player, square):
    return player.page.locator(f'[data-square="{square}"] > .plot')


def troop(player, name):
    return player.page.locator(".war-map .troop", has_text=re.compile(f"^{name}"))


def signed(player, sign):
    player.asked()
    found = player.page.locator(f'.square[data-sign="{sign}"]')
    return " ".join(sorted(found.evaluate_all("all => all.map(one => one.dataset.square)")))


def life(player, name):
    return player.life(f'.war-camp[aria-label="{name}"]')


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_person_claims_casts_moves_attacks_blocks_and_takes_a_land(sit, screen):
    player = sit(screen)
    ours = Army("d3 d4 e3", {"d4": OGRE, "d3": BEAR}, [WALL], commander=CAPTAIN)
    theirs = Army("d5 e4 e5 e6", {"e4": ZEALOT})
    open_scene(player, war(ours, theirs, fog={"c4": "Island"}))
    said = player.page.locator(".prompt-line [role=status]")

    assert signed(player, "claim") == "c3 c4 d2 d5 e2 f3"
    player.click(land(player, "c4"))
    expect(land(player, "c4")).to_contain_text("Island, at c4, held by A")
    assert signed(player, "claim") == ""

    player.play("Wall")
    player.click(land(player, "e3"))
    expect(troop(player, "Wall")).to_contain_text("at e3")
    player.asked()
    player.click(player.cards(".war-camp", "Captain"))
    expect(said).to_contain_text("Choose the land that Captain is cast onto")
    player.click(land(player, "c4"))
    expect(troop(player, "Captain")).to_contain_text("at c4")

    player.asked()
    player.click(troop(player, "Bear"))
    assert signed(player, "march") == "e3"
    player.click(troop(player, "Wall"))
    expect(troop(player, "Bear")).to_contain_text("at e3")
    player.asked()
    player.page.wait_for_function("!document.getAnimations().some(e => e.transitionProperty)")
    wall, bear = (troop(player, name).bounding_box() for name in ("Wall", "Bear"))
    assert wall["x"] + wall["width"] * 0.9 < bear["x"]

    player.click(troop(player, "Ogre"))
    expect(said).to_contain_text("It can move to d3. It can attack B, and Zealot could block.")
    assert signed(player, "attack") == "d5 e4"
    player.check_screen()
    player.click(land(player, "d5"))
    player.expect_main_button("Attack with 1")
    expect(player.page.locator('.arrows [data-kind="attack"]')).to_have_count(1)
    player.click(player.main_button)

    player.play_until(lambda kind: kind == "block")
    assert life(player, "B") == 17
    player.click(troop(player, "Captain"))
    expect(player.page.get_by_role("alert")).to_contain_text("not adjacent to an attacker")
    player.click(troop(player, "Bear"))
    player.press(re.compile("Block with 1"))
    player.reach_main_phase()
    assert (life(player, "A"), troop(player, "Zealot").count()) == (20, 0)

    player.click(land(player, "e4"))
    expect(land(player, "e4")).to_contain_text("held by A")
    assert "A takes Forest at e4 from B." in "".join(player.log())


def test_a_wild_is_fought_and_a_land_exchanged_by_keyboard_alone(player):
    ours, theirs = Army("a1 a2", {"a2": OGRE}, [QUAKE]), Army({"h8": "Forest", "h7": "Island"})
    open_scene(player, war(ours, theirs, lairs={"a3": BEAR, "e5": BEAR}))
    keys = player.page.keyboard

    def use(target, key="ArrowRight"):
        player.asked()
        for _ in range(70):
            if target.evaluate("one => one === document.activeElement"):
                return keys.press("Enter")
            keys.press(key)
        raise AssertionError("the keys never came to it")

    expect(land(player, "e5")).to_have_accessible_name(re.compile("with a face-down wild"))
    use(troop(player, "Ogre"))
    keys.press("l")
    expect(player.page.locator(".sheet")).to_contain_text("Forest")
    keys.press("Escape")
    use(troop(player, "Ogre"))
    keys.press("Escape")
    assert signed(player, "attack") == ""
    keys.press("Enter")
    use(land(player, "a3"), "ArrowUp")
    player.expect_main_button("Attack with 1")
    keys.press("Space")
    player.expect_main_button("To damage")
    keys.press("Space")
    expect(troop(player, "Bear")).to_have_count(0)

    use(player.cards(".hand", "Quake"))
    use(land(player, "h7"))
    expect(player.page.locator(".prompt-line")).to_contain_text("Exchange the land at h7")
    assert signed(player, "exchange") == "h7"
    player.check_screen()
    keys.press("ArrowRight")
    use(land(player, "e8"), "Shift+ArrowRight")
    expect(player.page.locator(".rail .log")).to_contain_text("A exchanges the land at h7")
    use(land(player, "a3"))
    expect(land(player, "a3")).to_contain_text("held by A")


def test_the_map_is_turned_so_that_ones_own_side_is_nearest(sit):
    player = sit(PHONE)
    bots = [seat(deck, "bot") for deck in ("reavers", "foundry", "five-banners")]
    player.open_table(bots[0], seat("wardens"), *bots[1:], format="territory")
    player.play_until(lambda kind: kind == "choose")
    glowing = player.page.locator('.square:has([data-mark="target"])')
    row = glowing.evaluate_all("all => all.map(one => one.dataset.square)")
    assert row == ["a7", "a6", "a5", "a4", "a3", "a2"]
    near, far = (land(player, square).bounding_box() for square in ("a4", "h4"))
    assert (near["x"], near["y"] > far["y"]) == (far["x"], True)
    assert min(near["width"], near["height"]) >= 36
    player.check_screen()


def test_a_commander_deck_is_cut_down_and_the_lands_are_agreed_in_the_set_up(player):
    page = player.page
    player.go_home()
    player.click(page.get_by_role("link", name="Play Territory"))
    own = page.get_by_role("region", name="Your deck")
    player.click(own.get_by_role("radio", name="Paste a list"))
    own.get_by_label("Deck list").fill(COMMANDER_DECK)
    expect(own).to_contain_text("There are 3 copies of Rick-Burner Goblin")
    expect(own).to_contain_text("no lands. Take out Old Hill Fort and Mountain")
    expect(own).to_contain_text("colour identity (black and red): Moat Heron")
    player.press("Cut it down for Territory")
    expect(own).to_contain_text("40 cards, led by Skarn Ashhand, Border Reaver, 1 in the sideboard")

    player.click(page.get_by_text("Lands and wilds"))
    player.click(page.get_by_role("radio", name="Agreed"))
    page.get_by_label("List of lands").fill("13 Windy Ledge")
    player.press("Start the game")
    expect(page.get_by_role("alert")).to_contain_text("this one has 13")
    page.get_by_label("Find a land").fill("beacon kn")
    player.press("+ Beacon Knoll")
    expect(page.locator(".land-list")).to_contain_text("14 of 14 lands")
    player.click(page.get_by_role("radio", name="Chosen"))
    player.check_screen()
    player.press("Start the game")
    assert player.asked() == "pick"
    expect(page.locator(".sheet")).to_contain_text("Swaps left: 5")


def test_the_builder_cuts_a_commander_deck_down_in_one_step(player, served):
    with served.client() as host:
        deck = host.post("/api/decks/read", content=COMMANDER_DECK).json()["deck"]
        stored = host.post("/api/decks", json=deck | {"title": "Raiders"}).json()["id"]
        player.page.goto(f"{player.server}#/decks/{stored}")
        player.press("Cut it down for Territory")
        expect(player.page.get_by_label("Legality")).to_contain_text("✓ Legal for Territory")
        expect(player.page.locator(".builder-status")).to_have_text("Saved")
        host.delete(f"/api/decks/{stored}")

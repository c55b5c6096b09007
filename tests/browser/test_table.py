"""A person plays at the table. Decks are pasted, with few kinds of card, so any hand will do."""

import re
import time

from playwright.sync_api import expect

from tests.browser.player import DESKTOP, HAND, OURS, PHONE, RUNNER, RUNNERS, THEIRS, own_deck, seat

OFFERING = {"name": "Offering", "cost": "{1}{R}", "type": "Instant"}
SPARK = {"name": "Spark", "cost": "{R}", "type": "Instant"}
OFFERINGS = own_deck(
    "9 Offering\n7 Mountain",
    OFFERING
    | {
        "text": "As an additional cost to cast this spell, sacrifice a creature.\n"
        "Offering deals 5 damage to any target."
    },
)
SPARKS = own_deck(
    "9 Spark\n7 Mountain",
    SPARK | {"text": "Choose one —\n• Spark deals 2 damage to any target.\n• You gain 2 life."},
)


def test_a_new_player_plays_a_whole_encounter_by_clicking(player):
    page = player.page
    player.go_home(seed=1)
    page.get_by_role("link", name="Play Encounter").click()
    player.press("Start the game")
    player.asked()
    expect(page.locator(".hint")).to_contain_text("Rule E")
    player.check_screen()
    kinds = {player.play_eagerly() for _ in range(25)}
    player.check_screen()
    for _ in range(600):
        if "over" in kinds:
            break
        kinds.add(player.play_eagerly())
    assert kinds >= {"mulligan", "priority", "over"}
    assert any(re.match("(?!The dungeon).* casts ", line) for line in player.log())
    expect(page.locator(".arrows, .hint")).to_have_count(0)
    expect(page.get_by_role("dialog", name=re.compile("Victory|Defeat"))).to_be_visible()
    assert page.locator(".log em").count() > 0, "the autopilot gave no reason"
    player.check_screen()

    lines = len(player.log())
    player.press("Replay")
    player.press("Step back")
    page.wait_for_function(f"() => document.querySelectorAll('.rail .log p').length < {lines}")
    player.press("See the summary")
    player.press("Rematch")
    expect(page.locator(".room-name")).to_have_text("The gate")


def test_a_land_a_creature_and_an_attack_with_all_take_six_clicks_at_most(player):
    player.open_table(seat(RUNNERS), seat("20 Plains", "bot"), format="duel")
    player.reach_main_phase()
    player.clicks = 0
    player.play("Mountain")
    player.play("Runner")
    player.press("All attack")
    player.expect_main_button("Attack with 1")
    player.play_until(lambda _: "Turn 2" in "".join(player.log()))
    assert (player.life(THEIRS), player.clicks) == (19, 4)


def test_a_turn_is_played_and_taken_back_by_keyboard(player):
    player.open_table(seat(RUNNERS), seat("20 Plains", "bot"), format="duel")
    player.asked()

    def press(*keys):
        for key in keys:
            player.page.keyboard.press(key)
            player.asked()

    press("Space", "ArrowRight", "Enter")
    before = player.board()
    press("ArrowRight", "Enter")
    assert player.cards(OURS, "Runner").count() == 1
    press("z")
    assert player.board() == before
    press("ArrowRight", "Enter", "a", "Space")
    assert player.life(THEIRS) == 19


def test_a_cancelled_spell_gives_everything_back_and_a_reload_returns_to_it(player):
    player.open_table(seat(OFFERINGS), seat("20 Plains", "bot"), format="duel")
    player.reach_main_phase()
    player.open_tools()
    player.use_tool("Make a token", Token="1/1 red Goblin creature")
    player.use_tool("Make a token", Token="2/2 green Wolf creature")
    player.press("Mana")
    player.press("One red")
    player.press("Apply")
    player.asked()
    player.press(re.compile("^Done"))
    player.play("Mountain")
    before = player.board()

    player.play("Offering")
    player.click(player.page.locator(f"{THEIRS} .life"))
    expect(player.page.locator(".prompt-line")).to_contain_text(re.compile("[Ss]acrifice"))
    player.page.reload()
    expect(player.page.locator(".prompt-line")).to_contain_text(re.compile("[Ss]acrifice"))
    player.page.keyboard.press("Escape")
    expect(player.cards(HAND, "Offering", "playable").first).to_be_visible()
    assert player.board() == before

    player.play("Offering")
    player.click(player.page.locator(f"{THEIRS} .life"))
    player.click(player.cards(OURS, "Wolf", "target"))
    expect(player.page.locator(f"{THEIRS} .life strong")).to_have_text("15")
    assert player.cards(OURS, "Wolf").count() == 0
    player.press("Undo")
    expect(player.cards(OURS, "Wolf")).to_be_visible()
    assert player.board() == before


def test_targeting_cancelling_and_blocking_on_a_phone(sit):
    player = sit(PHONE)
    player.open_table(seat(SPARKS), order="listed", life=60)
    player.reach_main_phase()
    player.click(player.cards(HAND, "Spark"))
    expect(player.page.locator(".notice")).to_be_visible()
    player.play("Mountain")
    before = player.board()
    player.play("Spark")
    player.press(re.compile("deals 2 damage"))
    assert player.asked() == "choose"
    player.check_screen()
    player.press("Cancel")
    assert player.board() == before

    player.play("Spark")
    player.press(re.compile("deals 2 damage"))
    player.click(player.cards(THEIRS, mark="target"))
    player.asked()
    assert any(line.startswith("Spark deals 2 damage to") for line in player.log())

    player.open_tools()
    player.use_tool("Make a token", Token="5/5 green Beast creature with reach")
    player.check_screen()
    player.press("Done")
    player.play_until(lambda kind: kind == "block")
    player.click(player.cards(OURS, "Beast", "playable"))
    player.expect_main_button("Block with 1")
    expect(player.page.locator('.arrows [data-kind="block"]')).to_have_count(1)
    player.check_screen()
    player.click(player.main_button)
    player.asked()
    assert any(re.match("Beast.* blocks ", line) for line in player.log())


def test_sixty_permanents_fit_on_a_laptop_and_on_a_phone(player):
    player.open_table(seat(own_deck("60 Runner", RUNNER)), seat("20 Plains", "bot"), format="duel")
    player.reach_main_phase()
    player.press("Tools")
    player.use_tool("Draw", Cards=53)
    player.press("Move")
    player.press("Battlefield")
    player.cards(HAND).evaluate_all("all => all.forEach(card => card.click())")
    player.press("Apply")
    expect(player.cards(OURS)).to_have_count(60)
    player.press(re.compile("^Done"))
    for screen, narrowest in ((DESKTOP, 55), (PHONE, 40)):
        player.page.set_viewport_size(screen)
        player.check_screen()
        assert player.cards(OURS).first.bounding_box()["width"] >= narrowest


def test_a_room_is_shown_a_step_at_a_time_and_can_be_skipped(sit):
    player = sit(pace="normal", motion="no-preference")
    player.open_table(seat(RUNNERS), order="listed")
    player.play_until(lambda kind: kind == "mulligan")
    player.page.clock.install()
    player.page.clock.pause_at(time.time() + 60)
    player.click(player.main_button)
    expect(player.page.locator(".banner")).to_have_text("Room 1")
    player.page.clock.run_for(1100)
    expect(player.page.locator(".reveals figure")).to_have_count(4)
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".reveals")).to_have_count(0)
    expect(player.page.locator(".room-name")).to_have_text("Room 1")

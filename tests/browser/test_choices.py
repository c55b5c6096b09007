"""The choices that cards of many kinds ask for."""

import re

from playwright.sync_api import expect

from tests.browser.player import DESKTOP, HAND, OURS, PHONE, RUNNER, THEIRS, own_deck, seat

IDLE = seat("20 Plains", "bot")


def duel_with(player, text, type="Sorcery", cost="{0}", **more):
    card = {"name": "Trick", "cost": cost, "type": type, "text": text, **more}
    player.open_table(seat(own_deck("20 Trick\n10 Forest", card)), IDLE, format="duel")
    player.reach_main_phase()


def test_a_card_is_not_cycled_by_a_stray_click_nor_the_turn_passed_from_its_menu(player):
    duel_with(player, "You gain 1 life.\nCycling {0}", cost="{9}")
    before = player.board()
    player.play("Trick")
    player.page.keyboard.press("Space")
    player.press("Cancel")
    assert (player.board(), player.in_main_phase()) == (before, True)
    player.play("Trick")
    player.press(re.compile("^Cycling"))
    expect(player.button("Graveyard: 1 card")).to_be_visible()


def test_a_card_with_flashback_is_played_from_beside_the_hand(player):
    duel_with(player, "You gain 1 life.\nFlashback {0}")
    player.play("Trick")
    player.click(player.cards(HAND, "Trick").filter(has_text="graveyard"))
    player.press(re.compile("Flashback"))
    expect(player.button("Exile: 1 card")).to_be_visible()
    assert player.life() == 22


def test_the_arrow_keys_stay_within_a_menu_and_work_in_a_zones_dialog(player):
    duel_with(player, "You gain 1 life.\nFlashback {0}")
    player.play("Trick")
    player.press("Graveyard: 1 card")
    for _ in ("the card", "the play"):
        player.page.keyboard.press("ArrowRight")
        player.page.keyboard.press("Enter")
        expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(player.page.locator(f"{OURS} .life strong")).to_have_text("22")


def test_the_main_button_uses_a_tool_that_is_filled_in_once_before_it_is_done(player):
    duel_with(player, "Whoever hums best gains 1 life.")
    assert player.play("Trick") == "reminder"
    player.press("Life")
    player.click(player.main_button)
    player.expect_main_button("Done")
    assert player.asked() == "reminder"
    player.click(player.main_button)
    assert (player.asked(), player.life()) == ("priority", 21)


def test_a_search_piles_like_cards_and_is_not_thrown_away_by_the_main_button(sit):
    player = sit(PHONE)
    duel_with(player, "Search your library for a land card, put it into your hand, then shuffle.")
    player.play("Trick")
    expect(player.cards(".sheet")).to_have_text([re.compile(r"^Forest, \d+ of them")])
    expect(player.page.locator(".sheet q")).to_contain_text("put it into your hand")
    expect(player.main_button).to_have_attribute("aria-disabled", "true")
    player.check_screen()
    player.press("Find nothing")
    assert player.asked() == "priority"


def test_a_creature_type_is_found_by_typing(player):
    duel_with(player, "As this enchantment enters, choose a creature type.", "Enchantment")
    player.play("Trick")
    player.page.get_by_label("Find a choice").fill("zomb")
    expect(player.page.locator(".choice")).to_have_text(["Zombie"])
    player.press("Zombie")
    expect(player.cards(OURS, "Trick")).to_have_attribute("aria-description", re.compile("Zombie"))


def test_more_for_one_share_of_a_division_is_taken_from_another(player):
    duel_with(player, "Trick deals 4 damage divided as you choose among one or two targets.")
    player.play("Trick")
    for side in (OURS, THEIRS):
        player.click(player.page.locator(f"{side} .life"))
    player.press("Confirm 2")
    player.click(player.button(re.compile("^More")).last)
    player.press("Done")
    assert player.asked() == "priority"
    assert (player.life(OURS), player.life(THEIRS)) == (19, 17)


def test_what_a_player_has_gained_is_not_covered_by_their_lands(sit):
    player = sit(PHONE)
    duel_with(player, "You get {E}{E}. You become the monarch.")
    player.play("Trick")
    standing = player.page.locator(f"{OURS} .standing")
    expect(standing).to_have_text(["monarch", "energy 2"])
    lands = player.page.locator(f"{OURS} .lands").bounding_box()
    assert all(box["x"] + box["width"] <= lands["x"] for box in boxes(standing))


def test_a_block_that_is_refused_says_why_and_can_be_taken_back(player):
    brute = RUNNER | {"cost": "{0}", "text": "Haste, menace\nRunner attacks each combat if able."}
    guard = seat(own_deck("20 Runner", RUNNER | {"cost": "{0}", "text": "Defender"}))
    player.open_table(guard, seat(own_deck("20 Runner", brute), "bot"), format="duel")
    player.reach_main_phase()
    player.play("Runner")
    player.play("Runner")
    player.play_until(lambda kind: kind == "block")
    player.play_eagerly()
    player.click(player.main_button)
    expect(player.page.locator(".notice")).to_contain_text("Runner")
    player.play_eagerly()
    assert (player.asked(), player.life() < 20) == ("priority", True)
    assert any(line.strip().endswith(" draws a card.") for line in player.log())


def test_seven_opponents_leave_ones_own_side_in_view(player):
    player.open_table(seat("20 Plains"), *[IDLE] * 7, format="duel")
    player.reach_main_phase()
    for screen in (DESKTOP, PHONE):
        player.page.set_viewport_size(screen)
        expect(player.page.locator(f"{OURS} .life")).to_be_in_viewport(ratio=1)
        expect(player.page.locator(f"{THEIRS} .life").nth(3)).to_be_in_viewport()
    player.check_screen()


def boxes(located):
    return [each.bounding_box() for each in located.all()]


def test_a_hint_gives_a_move_with_its_reason_and_can_be_followed(player):
    duel_with(player, "Each opponent loses 20 life.")
    player.page.set_viewport_size(PHONE)
    for _ in ("the land", "the spell"):
        player.press("Hint")
        hint = player.page.get_by_text(re.compile("^Hint: "))
        expect(player.button(re.compile("^Follow the hint"))).to_be_visible()
        if "Cast Trick" in hint.inner_text():
            break
        player.page.keyboard.press("h")
        expect(hint).to_have_count(0)
    expect(player.page.locator(".prompt-line")).to_contain_text("If nobody responds, you win.")
    player.check_screen()
    player.page.keyboard.press("h")
    expect(player.page.get_by_role("dialog")).to_contain_text("Victory")

"""E32-E33."""

import pytest
from msgspec.structs import replace

from manaquest.cards.errors import InputError
from manaquest.formats.encounter.campaign import attempts, characters, loot, saving
from manaquest.formats.encounter.state import Find
from manaquest.library.library import Library


def kinds(campaign, id):
    return [reward.kind for reward in campaign.character(id).rewards]


def test_e32_a_character_starts_with_a_name_a_class_a_collection_and_a_deck(campaign):
    ann = campaign.character(0)
    assert (ann.name, ann.class_id) == ("Ann", "paladin")
    assert campaign.collection(0).total() == len(ann.deck) - ann.deck.count("Plains") > 0


@pytest.mark.parametrize(
    ("name", "class_id", "message"),
    [
        (" ann ", "paladin", "Another character is called ann"),
        ("", "paladin", "a name of 1 to 40 letters"),
        ("Cy", "bard", 'No class is called "bard". There are: paladin, fire-mage.'),
    ],
)
def test_a_bad_character_is_refused(campaign, name, class_id, message):
    with pytest.raises(InputError, match=message):
        characters.join(campaign, name, class_id)


def test_e32_the_way_branches_and_ends(campaign, play):
    with pytest.raises(InputError, match="The way to Goblins and Dragons is not open"):
        play(campaign, "right")
    campaign, _ = play(campaign, "cellar")
    assert [stage.id for stage in campaign.ahead] == ["left", "right"]
    assert play(campaign, "right")[0].ahead == []


def test_e1_a_campaign_may_raise_the_smallest_deck(campaign, play):
    campaign, _ = play(campaign, "cellar")
    with pytest.raises(
        InputError, match=r'"Ann" has \d+ cards, and this encounter needs at least 30'
    ):
        play(campaign, "left")


def test_e33_a_win_gives_cards_packs_and_a_choice_which_count_once_opened(campaign, play):
    campaign, _ = play(campaign, "cellar")
    before = campaign.collection(0)
    assert kinds(campaign, 0) == ["cards", "pack", "choice"]
    with pytest.raises(InputError, match="Choose one of: Greatsword; Lava Axe"):
        loot.open_reward(campaign, 0, 2, "Shock")
    for place, pick in [(0, ""), (1, ""), (2, "Greatsword"), (2, "Lava Axe"), (0, "")]:
        campaign = loot.open_reward(campaign, 0, place, pick)
    found = campaign.collection(0) - before
    assert (found["Shock"], found["Greatsword"], found["Lava Axe"], found.total()) == (2, 1, 0, 8)
    assert campaign.new_cards(0) == set(found)


def test_e33_equipment_that_was_picked_up_joins_that_players_deck(campaign, play):
    sword = Find(seat=0, card=Library().card("Demonmail Hauberk"), serial=9)
    campaign, _ = play(campaign, "cellar", party=(1, 0), finds=(sword,))
    assert [each.deck.count("Demonmail Hauberk") for each in campaign.characters] == [0, 1]
    assert campaign.collection(1)["Demonmail Hauberk"] == 1


def test_e33_a_loss_gives_nothing_takes_nothing_and_may_be_tried_again(campaign, play):
    sword = Find(0, Library().card("Greatsword"), 9)
    after, _ = play(campaign, "cellar", winner="dungeon", finds=(sword,))
    assert (after.characters, after.ahead) == (campaign.characters, campaign.ahead)
    assert [each.result for each in play(after, "cellar")[0].attempts] == ["lost", "won"]


def test_e33_loot_is_given_once_however_often_the_result_is_told(campaign, play):
    campaign, final = play(campaign, "cellar")
    assert attempts.finish(campaign, 1, final) == campaign
    onward = attempts.begin(campaign, "right", (0, 1))
    assert attempts.finish(onward, 1, final) == onward
    abandoned = attempts.abandon(onward, 2)
    assert attempts.finish(abandoned, 2, final).characters == campaign.characters


def test_e33_a_deck_is_rebuilt_from_the_collection_with_basic_lands_free(campaign, play):
    campaign = loot.open_reward(play(campaign, "cellar")[0], 0, 0)
    with pytest.raises(InputError, match="Ann owns 2 of Shock, not 3"):
        characters.rebuild(campaign, 0, ["Shock"] * 3)
    campaign = characters.rebuild(campaign, 0, ["Shock"] * 2 + ["Mountain"] * 30)
    assert (len(campaign.deck(0).cards), campaign.new_cards(0)) == (32, set())


def test_e33_the_game_master_gives_any_card_on_the_spot(campaign):
    campaign = loot.give(
        campaign, 1, [Library().card("Hedgerow Badger"), Library().card("Tin Sentry")]
    )
    assert loot.open_reward(campaign, 1, 0).collection(1)["Tin Sentry"] == 1


def test_one_who_misses_an_evening_or_joins_late_gets_its_packs(campaign, play):
    campaign = characters.join(play(campaign, "cellar", party=(0,))[0], "Cy", "paladin")
    assert (kinds(campaign, 1), kinds(campaign, 2)) == (["pack"], ["pack"])
    strict = replace(campaign, story=replace(campaign.story, catch_up=False))
    assert kinds(characters.join(strict, "Di", "paladin"), 3) == []


def test_a_saved_campaign_needs_none_of_its_files(campaign, play, tmp_path):
    campaign, _ = play(campaign, "cellar", winner="dungeon")
    for path in tmp_path.glob("*.toml"):
        path.unlink()
    loaded = saving.load(saving.dump(campaign))
    dungeon = attempts.arrange(Library(), loaded, "cellar", (0,)).dungeon
    assert loaded == campaign
    assert [card.name for card in dungeon.deck] == ["Cellar Slime", "Cellar Slime", "Mountain"]
    assert (dungeon.boss.depth, dungeon.traps[0].name) == (1, "Wall Darts")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"version":1', b'"version":2', "saved by a newer Manaquest"),
        (b'"seed":1', b'"seed":"x"', "is damaged: Expected `int`"),
        (b'"class_id":"paladin"', b'"class_id":"bard"', 'it lacks the class "bard"'),
        (b"manaquest campaign", b"shopping list", "This is no saved campaign."),
        (b"{", b"", "no saved campaign, or it is damaged"),
    ],
)
def test_a_bad_save_is_refused(campaign, old, new, message):
    with pytest.raises(InputError, match=message):
        saving.load(saving.dump(campaign).replace(old, new, 1))


@pytest.mark.parametrize(
    ("written", "chosen", "life"),
    [("normal", "hard", 15), ("hard", "easy", 20), ("easy", "easy", 40), ("hard", "normal", 15)],
)
def test_a_campaigns_level_shifts_each_stages_own(campaign, written, chosen, life):
    first, *others = campaign.story.stages
    first = replace(first, encounter=replace(first.encounter, level=written))
    story = replace(campaign.story, stages=(first, *others))
    shifted = replace(campaign, story=story, level=chosen)
    assert attempts.arrange(Library(), shifted, first.id, [0]).settings.life == life

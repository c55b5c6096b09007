"""Which card is blamed for what."""

from manaquest.cards.zones import Step
from manaquest.sim.census import Census, Whose
from tests.support.story import Side, card, creature, duel, instant

OGRE, RAT = creature("Ogre", "3/3"), creature("Rat", "1/1")


def deeds(story):
    census = Census()
    census.count_turn(story.game, story.state.history, story.state.former)
    return census.deeds(story.state)


def test_damage_and_a_kill_are_put_down_to_their_source():
    game = duel(Side([OGRE, RAT]), Side([creature("Elf", "0/1")]))
    found = deeds(game.attack("Ogre", "Rat").block(("Elf", "Rat")).until(Step.MAIN2))
    assert (found.harm, found.kills) == ({Whose("A", "Ogre"): 3}, {Whose("A", "Rat"): 1})


def test_a_spell_that_deals_no_damage_is_blamed_too():
    text = "Destroy target creature. Each opponent loses 2 life."
    game = duel(Side(hand=[instant("Doom", text)]), Side([OGRE], life=2))
    found, doom = deeds(game.cast("Doom", at=["Ogre"]).resolve()), Whose("A", "Doom")
    assert (found.harm, found.kills, found.last_blows) == ({doom: 2}, {doom: 1}, {doom: 1})


def test_harm_to_its_own_side_is_not_counted():
    game = duel(Side([RAT], [instant("Pact", "Destroy target creature. You lose 2 life.")]), Side())
    found = deeds(game.cast("Pact", at=["Rat"]).resolve())
    assert (found.harm, found.kills) == ({}, {})


def test_a_card_is_idle_if_it_only_stood_about():
    banner = card("Banner", "Enchantment", "Creatures you control get +1/+0.")
    game = duel(Side([OGRE], [RAT, banner]), Side())
    game.cast("Rat").resolve().cast("Banner").resolve().attack("Ogre").until(Step.MAIN2)
    assert deeds(game).idle == {Whose("A", "Rat"): 1}

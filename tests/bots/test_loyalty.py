"""No bot harms a fellow raider."""

import pytest

from manaquest.bots import make_bot
from manaquest.cards.zones import Step, Zone
from manaquest.engine.perspective import Perspective
from tests.support.raids import boss, raid
from tests.support.story import Side, artifact, aura, creature, enchantment, instant

OGRE = boss("Ogre", "0/90", 1, final=True)
FRIEND = Side(battlefield=[creature("Bear", "2/2"), artifact("Lamp")])
HARM = [
    instant("Harm", "Harm deals 3 damage to any target."),
    instant("Harm", "Harm deals 3 damage divided as you choose among one, two, or three targets."),
    instant("Harm", "Destroy target artifact."),
    instant("Harm", "Destroy all creatures."),
    instant("Harm", "Each player loses 5 life."),
    instant("Harm", "Each player sacrifices a creature."),
    instant("Harm", "Target player discards two cards."),
    instant("Harm", "Choose one —\n• Destroy all artifacts.\n• Draw a card."),
    instant("Harm", "Destroy target artifact you don't control.\nOverload {0}"),
    creature("Harm", "3/3", "When this creature enters, destroy target artifact."),
    creature("Harm", "3/3", "When this creature enters, you may destroy target artifact."),
    artifact("Harm", "{T}: This artifact deals 2 damage to each creature and each player."),
    enchantment("Harm", "All creatures get -2/-2."),
    enchantment("Harm", "At the beginning of each player's upkeep, that player loses 1 life."),
    aura("Harm", "Enchanted creature gets -2/-2."),
]


def play(game, bot):
    """Seat A's bot has its way for a round."""
    while (game.state.turn.number, game.state.turn.step) != (5, Step.MAIN1):
        decision = game.decision
        if decision.seats[0] == 0:
            game.answer(bot.decide(Perspective(game.game, 0, decision), decision))
        else:
            game.default()
    return game


@pytest.mark.parametrize("bot", ["random", "steady"])
@pytest.mark.parametrize("card", HARM, ids=lambda card: card.front.text[:40])
def test_no_bot_harms_an_ally(bot, card):
    game = raid([OGRE], [Side(hand=[card] * 4, library=["Island"] * 9), FRIEND])
    play(game, make_bot(bot, 1))
    assert game.names(Zone.BATTLEFIELD, 1) == ["Bear", "Lamp"]
    assert (game.life(1), len(game.game.players[1].hand)) == (20, 8)


def test_the_same_harm_is_done_to_a_boss():
    game = raid([OGRE], [Side(hand=[HARM[0]] * 7), FRIEND])
    assert play(game, make_bot("random", 1)).bosses["Ogre"] < 180

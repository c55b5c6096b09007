import pytest

from manaquest.cards.errors import InputError
from manaquest.cards.zones import Step, Zone
from manaquest.engine.answers import default_answer
from manaquest.engine.match import Match
from manaquest.engine.play import resume
from manaquest.engine.zones import add_card
from manaquest.formats.cube_quest.challenge.arrangement import ChallengeArrangement
from manaquest.formats.cube_quest.challenge.content import ChallengeFile
from manaquest.formats.cube_quest.challenge.loading import build_challenge, load_challenges
from manaquest.formats.cube_quest.challenge.offering import OFFERING
from manaquest.formats.cube_quest.challenge.state import Challenge, deck_of
from manaquest.formats.cube_quest.duels import Duellist
from manaquest.library.content.reader import parse_content
from manaquest.library.library import Library
from manaquest.library.names import fold
from manaquest.oracle import compile_card
from tests.support.leagues import HEAD, LIBRARY
from tests.support.story import Story, as_card, card, creature

KNIGHT, RAT = creature("Knight", "3/1"), creature("Rat", "1/1")
SPIT = card("Spit", "Sorcery", "Each opponent loses 2 life.", "{B}")


def facing(style, deck, own=(), *, players=1, cards=40, **keys):
    """In the first main phase. `own` is on A's battlefield."""
    challenge = Challenge(id="it", title="It", style=style, deck=tuple(deck), **keys)
    party = [Duellist(name, (as_card("Plains"),) * cards) for name in "ABCD"[:players]]
    state = ChallengeArrangement(challenge, party).new_state(1)
    game = resume(state, OFFERING.rules, lambda g, d: default_answer(g, d, d.seats[0]))
    for each in own:
        add_card(game, each, 0, Zone.BATTLEFIELD)
    return Story(Match(OFFERING.rules, state)).until(Step.MAIN1, 1)


def hydra(deck, own=(), heads=1, **keys):
    return facing("hydra", deck, own, start=(HEAD,) * heads, **keys)


def foes(game):
    return game.names(Zone.BATTLEFIELD, len(game.game.players) - 1)


def winners(game):
    return game.state.outcome and game.state.outcome.winners


def test_h1_the_players_start_and_draw_and_the_challenge_grows_with_their_number():
    game = hydra([RAT] * 5, players=2)
    assert (len(game.names(Zone.HAND, 1)), game.life(1)) == (8, 40)
    assert (foes(game), len(deck_of(game.game))) == (["Head", "Head"], 10)
    assert foes(game.until(Step.MAIN1, 3)).count("Rat") == 2


@pytest.mark.parametrize(("cards", "result"), [(39, None), (40, ("challenge",))])
def test_h1_only_a_small_deck_is_reshuffled(cards, result):
    assert winners(hydra([RAT], cards=cards).effect("Draw 40 cards.")) == result


def test_h2_h3_it_sleeps_and_then_turns_up_more_and_more():
    game = facing("horde", [creature("Egg", "0/1")] * 30, head_start=2, swell=2)
    counts = [len(foes(game.until(Step.MAIN1, turn))) for turn in range(3, 17, 2)]
    assert counts == [0, 0, 1, 2, 4, 6, 9]


def test_h3_spells_are_free_and_lands_are_set_aside():
    game = hydra([SPIT, as_card("Swamp")], reveal=2).until(Step.MAIN1, 3)
    assert (game.life(0), foes(game)) == (20 - 2 - 1, ["Head"])


def test_h4_it_has_no_hand():
    scout = creature("Scout", "0/1", "When this creature enters, draw a card.")
    game = facing("horde", [scout] * 3).until(Step.MAIN1, 3)
    assert foes(game) == ["Scout"] * 3
    game.effect("Return target creature to its owner's hand.", at="Scout")
    assert (len(foes(game)), game.names(Zone.HAND, 1)) == (2, [])


def test_h4_h8_the_horde_attacks_at_once_and_never_blocks():
    guard = creature("Guard", "2/2", "Vigilance")
    game = facing("horde", [guard] * 9, [KNIGHT]).until(Step.MAIN1, 3)
    assert game.life(0) == 18
    assert game.attack("Knight").until(Step.MAIN2).life(1) == 9 - 1 - 3


def test_h5_h6_a_head_is_attacked_directly_and_grows_back():
    game = hydra([HEAD] * 5, [KNIGHT]).attack("Knight", at="Head").until(Step.MAIN2)
    assert (foes(game), len(deck_of(game.game))) == (["Head", "Head"], 3)
    assert (game["Knight"].zone, winners(game)) == (Zone.BATTLEFIELD, None)


def test_h6_only_heads_grow_and_only_from_a_head():
    game = hydra([RAT, SPIT] * 2, heads=2).give(RAT, 1, Zone.BATTLEFIELD)
    assert len(deck_of(game.effect("Destroy target creature.", at="Rat").game)) == 4
    game.effect("Exile target creature.", at="Head")
    assert (foes(game), len(deck_of(game.game)), game.life(0)) == (["Head"], 2, 20)


def test_h7_the_hydra_is_beaten_with_its_last_head():
    game = hydra([RAT] * 9, heads=2).effect("Destroy all creatures.")
    assert (winners(game), game.state.format_state.severed) == (("party",), 2)


def test_h9_the_hordes_life_is_its_library():
    game = facing("horde", [RAT] * 20, [creature("Sting", "2/2", "Infect")])
    game.effect("This spell deals 3 damage to any target.", at="It")
    assert (game.life(1), len(game.names(Zone.GRAVEYARD, 1))) == (17, 3)
    assert game.effect("Each opponent loses 2 life.").life(1) == 15
    assert game.effect("Each opponent gains 5 life.").life(1) == 15
    assert game.effect("Each opponent mills four cards.").life(1) == 11
    game.attack("Sting").until(Step.MAIN2)
    assert game.life(1) == len(deck_of(game.game)) == 9


def test_h10_the_horde_fights_on_to_its_last_creature():
    game = facing("horde", [RAT] * 4).until(Step.MAIN1, 3).effect("Each opponent loses 9 life.")
    assert (game.life(1), winners(game)) == (0, None)
    assert winners(game.effect("Destroy target creature.", at="Rat")) == ("party",)


def test_h10_a_spent_horde_is_outlasted_after_five_of_its_turns():
    game = facing("horde", [RAT], start=(creature("Husk", "0/4"),), head_start=0)
    game.effect("Each opponent loses 1 life.").until(Step.MAIN2, 10)
    assert winners(game) is None
    assert winners(game.default()) == ("party",)


@pytest.mark.parametrize("style", ["hydra", "horde"])
def test_its_deck_is_hidden_and_it_wins_when_the_players_fall(style):
    game = facing(style, [RAT] * 3, start=(HEAD,))
    assert not game.game.format.is_visible(game.game, deck_of(game.game)[0], 0)
    assert winners(game.effect("You lose 20 life.")) == ("challenge",)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('style = "hydra"\ndeck = ["Shock"]', "line 1: a hydra starts with a Head"),
        ('style = "horde"\ndeck = []', "line 3: the deck has no cards"),
        ('style = "horde"\ndeck = ["Shock"]\nstart = ["Shock"]', "line 4: Shock cannot start"),
        ('style = "hoard"\ndeck = ["Shock"]', 'line 2: .*"horde"'),
    ],
)
def test_a_fault_in_a_challenge_names_its_line(text, fault):
    text = f'kind = "challenge"\n{text}'
    with pytest.raises(InputError, match=f"mine.toml, {fault}"):
        build_challenge(LIBRARY, parse_content(text, "mine.toml", ChallengeFile))


def test_a_broken_file_keeps_no_other_challenge_from_a_league(home):
    (home / "content").mkdir()
    (home / "content/broken.toml").write_text('kind = "challenge"')
    assert {each.id: each.style for each in load_challenges(Library())} == {
        "hydra": "hydra",
        "horde": "horde",
    }


def test_the_built_in_challenges_are_our_own_and_automated(real_library):
    for challenge in load_challenges(LIBRARY):
        for each in challenge.start + challenge.deck:
            assert compile_card(each).automated
            assert not real_library.database.spelt(fold(each.name))

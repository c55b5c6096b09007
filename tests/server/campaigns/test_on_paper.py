"""A stage that is played with real cards."""

from manaquest.server.protocol.paper import Tell
from manaquest.server.protocol.prompts import NamePrompt, PriorityPrompt


def set_out(member, stage, played_by="owner"):
    party = [{"character": 0, "played_by": played_by, "paper": True}]
    return member.ask("POST", "/attempts", stage=stage, party=party)


def sit_down(member, stage):
    return member.sit(set_out(member, stage).json()["attempts"][-1]["table"])


def test_a_paper_game_counts_and_its_loot_is_to_be_put_into_the_real_deck(ada):
    seat = sit_down(ada, "cellar")
    while seat.wait_for_turn():
        if isinstance(seat.prompt, NamePrompt):
            seat.send(Tell(prompt=seat.prompt.id, seat=0, names=("9/9 trample",)))
        else:
            assert not (isinstance(seat.prompt, PriorityPrompt) and seat.seat(0).hand)
            ada.move(seat)
    assert (ada.results, ada.loot()) == (["won"], ["equipment", "pack", "choice"])
    (found,) = seat.update.summary.loot
    ada.server.start()
    errands = sit_down(ada, "vault").update.paper.errands
    assert [each.text for each in errands] == [f"Add to your deck: 1 {found.name}."]


def test_a_bot_has_no_paper_cards(ada):
    assert set_out(ada, "cellar", "bot").json() == {"error": "A bot cannot play with paper cards."}
    assert ada.results == []

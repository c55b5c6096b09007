from manaquest.cards.card import Deck
from manaquest.formats.catalogue import Entrant
from manaquest.formats.duel import OFFERING
from manaquest.library.library import Library


def test_a_lists_commander_is_shuffled_in():
    library = Library()
    deck = Deck(
        "Goblins", (library.card("Mountain"),) * 9, commanders=(library.card("Goblin Chieftain"),)
    )
    state = OFFERING.arrange(library, None, [Entrant("A", deck)] * 2).new_state(1)
    assert [state.objects[id].name for id in state.players[0].library].count(
        "Goblin Chieftain"
    ) == 1

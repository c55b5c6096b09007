"""Every byte that a seat is sent, against what happened in the open.

Each card has a name of its own, so a name in a message can only be that card's.
"""

import re
from random import Random

import pytest
from msgspec.structs import replace

from manaquest.cards.card import Deck
from manaquest.engine import decisions as d
from manaquest.formats.catalogue import Entrant, offering
from manaquest.library.library import Library
from manaquest.server.protocol import play as m
from manaquest.server.table import Member, Refused, Table, feed, sentences, sight
from manaquest.server.table.narrator import Narrator
from manaquest.server.table.story import Mention
from tests.server.table.party import ANN, BOB, EVE, Evening
from tests.support import tiny_raid
from tests.support.story import Side, card, creature

CAL = Member("cal", "Cal", (2,))
OPEN_ZONES = ("battlefield", "stack", "graveyard", "exile", "revealed")
SPELLS = [
    "Draw two cards, then discard a card.",
    "Scry 2.",
    "Search your library for a card, put it into your hand, then shuffle.",
    "Return target creature to its owner's hand.",
    "Put target creature on top of its owner's library.",
    "Target opponent discards a card.",
    "Draw a card, then put a card from your hand on top of your library.",
    "~ deals 3 damage to any target.",
]


def deck(owner):
    names = (f"Secret{owner}{number:02}x" for number in range(99))
    spells = [card(n, "Sorcery", text.replace("~", n)) for text, n in zip(SPELLS, names)]  # noqa: B905
    morphs = [creature(next(names), "3/3", "Morph {9}", "{9}") for _ in range(10)]
    lands = [card(next(names), "Land", "{T}: Add {C}{C}{C}.") for _ in range(9)]
    others = [creature(next(names), "3/1", cost=f"{{{n % 6}}}") for n in range(8)]
    return Deck(owner, (*spells, *morphs, *lands, *others))


class Witness:
    """Notes what a seat has been shown by the rules, without the table's help."""

    def __init__(self, monkeypatch, seat, friends):
        self.known = set()
        happened = Narrator.happened

        def listen(narrator, game, events):
            for event in (each for each in events if each.kind == "move"):
                new = game.last_known_object(event.successor)
                if new.zone in OPEN_ZONES or (new.zone == "hand" and new.owner in friends):
                    self.known.add(new.name)
            turned = (each.subject for each in events if each.kind == "turn_face_up")
            self.known.update(game.objects[id].name for id in turned)
            happened(narrator, game, events)

        monkeypatch.setattr(Narrator, "happened", listen)
        self.seat = seat

    def leaks(self, guest, secrets):
        now = guest.evening.table._session.match.now
        if isinstance(now.decision, d.Choose | d.Order) and now.decision.seats == (self.seat,):
            own = (now.game.last_known(id) for id in now.decision.options)
            self.known |= {each.name for each in own if each.owner == self.seat}
        sent, guest.received = b"".join(guest.received).decode(), []
        return set(secrets.findall(sent)) - self.known


def leaks_in_a_game(game, monkeypatch, format, viewer, seed):
    friends = (0, 1) if format != "duel" and viewer in (ANN, BOB) else viewer.seats
    witness = Witness(monkeypatch, (*viewer.seats, None)[0], friends)
    master = [CAL] if format != "duel" else []
    members = dict.fromkeys([ANN, BOB, viewer, *master])
    rules = {"life": 6} if format == "encounter" else {}
    evening = game(format, *members, decks=(deck("A"), deck("B")), seed=seed, **rules)
    ahead = [each.name for each in evening["cal"].view.ahead[:-1]] if rules else []
    names = (f'(?<="){re.escape(name)}(?=")' for name in ahead)
    secrets = re.compile("|".join([r"Secret\w\d\dx", *names]))
    guest, chance, leaks = evening[viewer.id], Random(seed), set()

    def pry():
        """Refusals are bytes too."""
        id, asked = chance.randrange(300), guest.prompt.id if guest.prompt else 0
        tool = m.UseTool(prompt=asked, tool="move", subjects=(id,), word="nowhere")
        for message in (tool, m.Plan(asked, ((id, id),)), m.Respond(asked, (id, id), ((id, id),))):
            with pytest.raises(Refused) as refusal:
                guest.send(message)
            guest.received.append(f'"{refusal.value}"'.encode())
        leaks.update(witness.leaks(guest, secrets))

    leaks.update(witness.leaks(guest, secrets))
    evening.play_at_random(seed, after_each=pry)
    evening.restart_server()
    for place in range(0, guest.update.replay.last, 7):
        guest.send(m.LookBack(place))
    assert len(witness.known) > 10
    assert evening.table.bug_report() is None
    return leaks | witness.leaks(guest, secrets)


@pytest.mark.parametrize(
    ("format", "viewer", "seed"),
    [("duel", ANN, 1), ("duel", BOB, 2), ("duel", EVE, 3), ("encounter", BOB, 4)],
)
def test_no_byte_names_a_card_that_the_seat_may_not_know(game, monkeypatch, format, viewer, seed):
    assert leaks_in_a_game(game, monkeypatch, format, viewer, seed) == set()


@pytest.mark.parametrize(("viewer", "seed"), [(ANN, 1), (CAL, 2), (EVE, 3)])
def test_nor_in_a_raid_where_the_fallen_lose_their_cards_and_return(
    home, monkeypatch, viewer, seed
):
    tiny_raid.install(home)
    evenings = []

    def raid(format, *members, decks, seed):
        entrants = [Entrant(each.title, each) for each in decks]
        arranged = offering(format).arrange(Library(home), tiny_raid.ID, entrants)
        arranged.raiders[0] = replace(arranged.raiders[0], life=60)
        arranged.dm = replace(arranged.dm, library=deck("C").cards)
        evenings.append(Evening(Table.create(format, arranged, seed, members)))
        return evenings[0]

    assert leaks_in_a_game(raid, monkeypatch, "raid", viewer, seed) == set()
    assert "B returns to the raid." in evenings[0][viewer.id].log


def blabbing(game, *forms):
    return Mention(sight.mention(game, *forms).card)


@pytest.mark.parametrize(
    "breach",
    [
        (sentences, "mention", blabbing),
        (sight, "can_peek", lambda *_: True),
        (feed, "Sight", lambda game, *_: sight.Sight(game, (0, 1))),
    ],
    ids=["in the log", "of a face-down card", "in passing frames"],
)
def test_that_check_finds_a_leak(game, monkeypatch, breach):
    monkeypatch.setattr(*breach)
    assert leaks_in_a_game(game, monkeypatch, "duel", ANN, 1)


def test_ids_and_order_tell_nothing_either(scene):
    """Two games that differ only in hidden cards send the very same bytes."""
    hidden = [creature(f"Secret {n}", f"{n}/{n}", cost=f"{{{n}}}") for n in range(1, 9)]
    sent = []
    for cards in (hidden, hidden[::-1]):
        mine = Side(hand=[card("Study", "Sorcery", "Draw a card.")], library=["Plains"] * 3 + cards)
        evening = scene(mine, Side(hand=cards[:3], library=cards[3:]), members=(ANN, BOB))
        ann = evening["ann"]
        ann.play("Study")
        evening.play_until(lambda ann=ann: ann.view.turn == 3)
        sent.append(ann.received)
    assert sent[0] == sent[1]

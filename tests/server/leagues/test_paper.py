from manaquest.server.protocol.play import Concede

FIVE = {"kind": "bundle", "price": 4, "size": 5}


def play_the_round(host):
    for winner, loser in ((0, 1), (0, 2), (1, 2)):
        host.record(winner, loser)


def test_each_game_is_entered_once_and_a_short_deck_is_no_chore(kitchen):
    assert kitchen.tasks == ["record"] * 3
    card = kitchen.record(0, 1, bids=[False, True])
    again = {"winner": 0, "antes": ["", card], "bids": [False, True]}
    kitchen.do("POST", f"/bouts/{kitchen.bout(0, 1)['id']}/result", **again)
    assert (kitchen.column("gold"), kitchen.column("pool_size")) == ([5, 1, 3], [26, 24, 25])
    assert kitchen.tasks == ["record"] * 2


def test_the_pairings_let_everyone_play_at_once(start):
    host = start(dict.fromkeys("ABCDE", "paper"))
    for _ in range(5):
        view = host.view
        games = {each["id"]: each["players"] for each in view["bouts"]}
        now = [games[task["bout"]] for task in view["tasks"] if not task["obstacle"]]
        assert len({seat for pair in now for seat in pair}) == 4
        for pair in now:
            host.record(*pair)
    assert host.view["phase"] == "shopping"


def test_an_ante_that_is_not_in_the_pool_changes_nothing(kitchen):
    before, path = kitchen.view, f"/bouts/{kitchen.bout(0, 1)['id']}/result"
    refusal = kitchen.refusal("POST", path, winner=0, antes=["", "Black Lotus"])
    assert refusal == (400, 'The pool of Bo has no "Black Lotus".')
    assert kitchen.view == before


def test_a_result_is_corrected_after_the_wages_were_paid(kitchen):
    card = kitchen.pool(1)[0]
    play_the_round(kitchen)
    assert kitchen.column("gold") == [6, 5, 4]
    kitchen.record(1, 0, "PUT")
    assert (kitchen.column("gold"), kitchen.column("wins")) == ([5, 6, 4], [1, 2, 0])
    assert card in kitchen.pool(1)


def test_entries_are_taken_back_one_by_one(kitchen):
    def shown():
        return kitchen.view | {"stamp": ""}

    first = shown()
    play_the_round(kitchen)
    shopping = shown()
    assert kitchen.shop(FIVE)["undo"] == "Ann bought 5 from the stack"
    kitchen.do("POST", "/undo")
    assert shown() == shopping
    for _ in range(3):
        kitchen.do("POST", "/undo")
    assert shown() == first
    assert kitchen.refusal("POST", "/undo")[0] == 409


def test_a_purchase_that_is_sent_twice_buys_once(kitchen):
    play_the_round(kitchen)
    wanted = {"turn": len(kitchen.view["ledger"]), "offer": {"kind": "bundle", "price": 1}}
    kitchen.do("POST", "/seats/0/purchases", **wanted)
    kitchen.shop()
    kitchen.shop()
    assert kitchen.refusal("POST", "/seats/0/purchases", **wanted)[0] == 409
    assert kitchen.column("gold")[0] == 5


def test_a_bundle_that_is_larger_than_the_stack_needs_the_warning(kitchen):
    play_the_round(kitchen)
    kitchen.do("POST", "/seats/0/gold", amount=500)
    ten = {"kind": "bundle", "price": 7, "size": 10}
    while (view := kitchen.view)["shop"]["stack"] >= 10:
        kitchen.shop(ten if view["shop"]["shopper"] == 0 else {"kind": "bundle", "price": 1})
    refusal = kitchen.refusal("POST", "/seats/0/purchases", turn=len(view["ledger"]), offer=ten)
    assert f"only {view['shop']['stack']} left" in refusal[1]
    assert len(kitchen.shop(ten, warned=True)["ledger"][-1]["cards"]) == view["shop"]["stack"]


def test_the_chart_has_the_gold_with_which_each_shop_opened(start):
    host = start({"Ann": "paper", "Bo": "paper"}, shopping="once")
    for _ in range(2):
        host.record(0, 1)
        host.shop({"kind": "bundle", "price": 1})
        host.shop()
        host.do("POST", "/seats/0/ready")
        host.do("POST", "/seats/1/ready")
    assert host.column("gold_by_round") == [[3, 5, 6], [3, 4, 5]]
    assert host.column("wins_by_round") == [[0, 1, 2], [0, 0, 0]]


def test_gold_and_cards_are_mended_by_hand(kitchen):
    card = kitchen.pool(0)[0]
    line = kitchen.do("POST", "/seats/1/gold", amount=-2, note="Paid\ntwice")["ledger"][-1]
    assert (line["player"], line["gold"], line["text"]) == (1, 1, "Paid twice")
    view = kitchen.do("POST", "/moves", card=card, giver=0, taker=None)
    assert view["shop"]["out_of_play"] == [card]
    kitchen.do("POST", "/moves", card=card, giver=None, taker=2)
    assert kitchen.column("pool_size") == [24, 25, 26]


def test_paper_meets_a_friend_at_the_hosts_screen_and_that_result_stands(server, start, invite):
    host = start({"Ann": "paper", "Bo": "paper", "C": "friend"})
    cy = invite(host, "Cy", 2)
    host.record(0, 1)
    cy.call(2, 0)
    bout = host.call(0, 2)
    seat = server.sit(bout["table"])
    assert [each.name for each in seat.company.people] == ["Ann", "Cy"]
    seat.send(Concede())
    assert host.column("wins") == [1, 0, 1]
    assert host.refusal("POST", "/undo")[0] == 409
    assert host.refusal("PUT", f"/bouts/{bout['id']}/result", winner=0)[0] == 403
    assert host.refusal("POST", "/moves", card=bout["antes"][0], giver=2, taker=0)[0] == 403


def test_a_quest_is_entered_by_hand_or_played_on_the_screen(server, start):
    host = start({"Ann": "paper", "Bo": "paper"}, quests=True, quest_reward=2)
    host.record(0, 1)
    for seat, quest in enumerate(host.view["quests"][:2]):
        host.do("POST", f"/seats/{seat}/quest", challenge=quest["id"], reward="cards")
    won = host.do("POST", f"/bouts/{host.bout(0)['id']}/result", winner=0)["ledger"][-1]["cards"]
    assert len(won) == 2
    host.do("POST", "/seats/1/deck/filling", cards=["Forest"])
    quest = host.call(1)
    server.sit(quest["table"]).send(Concede())
    view = host.view
    assert (view["phase"], view["shop"]["out_of_play"]) == ("shopping", quest["antes"])

"""People in a league on a real server, who know only what they are sent."""

import time

PATIENCE_SECONDS = 120


def start_league(client, seats, source=None, **house_rules):
    """`seats` has who plays each, by name. Gives the host."""
    wanted = {
        "seats": [{"name": name, "played_by": who} for name, who in seats.items()],
        "source": source or {},
        "house_rules": house_rules,
        "seed": 1,
    }
    response = client.post("/api/leagues", json=wanted)
    assert response.is_success, response.text
    return Entrant(client, response.json()["id"])


class Entrant:
    def __init__(self, client, id):
        self.client, self.id, self.path = client, id, f"/api/leagues/{id}"

    def ask(self, method, path="", **body):
        return self.client.request(method, self.path + path, json=body)

    def do(self, method, path="", **body):
        response = self.ask(method, path, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def refusal(self, method, path="", **body):
        response = self.ask(method, path, **body)
        return response.status_code, response.json()["error"]

    @property
    def view(self):
        return self.do("GET")

    @property
    def tasks(self):
        return [task["kind"] for task in self.view["tasks"]]

    def column(self, field):
        return [player[field] for player in self.view["players"]]

    def pool(self, seat):
        return next(each["pool"] for each in self.view["holdings"] if each["seat"] == seat)

    def bout(self, *seats):
        """The latest game between them."""
        return [each for each in self.view["bouts"] if {*each["players"]} == {*seats}][-1]

    def call(self, seat, *rival, pays=False):
        """Gives the game as it then is."""
        self.do("POST", f"/bouts/{self.bout(seat, *rival)['id']}/calls", seat=seat, pays=pays)
        return self.bout(seat, *rival)

    def record(self, winner, loser, method="POST", **more):
        """On paper. Gives the card that was lost."""
        bout, card = self.bout(winner, loser), self.pool(loser)[0]
        antes = [card if seat == loser else "" for seat in bout["players"]]
        self.do(method, f"/bouts/{bout['id']}/result", winner=winner, antes=antes, **more)
        return card

    def shop(self, offer=None, **more):
        """For whoever's turn it is. With no offer, a pass."""
        view = self.view
        path = f"/seats/{view['shop']['shopper']}/purchases"
        return self.do("POST", path, turn=len(view["ledger"]), offer=offer, **more)

    def wait_until(self, reached):
        deadline, seen = time.monotonic() + PATIENCE_SECONDS, ""
        while True:
            if view := self.do("GET", f"?seen={seen}"):
                if reached(view):
                    return view
                seen = view["stamp"]
            assert time.monotonic() < deadline, "the league never came to that"
            time.sleep(0.1)

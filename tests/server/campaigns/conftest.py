import pytest

from manaquest.server.protocol.prompts import AttackPrompt
from tests.support import tiny_campaign


class Member:
    """Someone in a campaign, by their key. It outlasts a restart of the server."""

    def __init__(self, server, id, key):
        self.server, self.id, self.key = server, id, key

    def ask(self, method, path="", **body):
        url = f"/api/campaigns/{self.id}{path}"
        return self.server.client(self.key).request(method, url, json=body)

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
    def results(self):
        return [attempt["result"] for attempt in self.view["attempts"]]

    def loot(self, character=0):
        return [reward["kind"] for reward in self.view["characters"][character]["rewards"]]

    def invite(self, name="", class_id="", **more):
        """The friend who follows the invitation, with a character of their name if of a class."""
        invited = Member(self.server, self.id, self.view["invitation"])
        view = invited.do("POST", "/fellows", name=name, **more)
        friend = Member(self.server, self.id, view["key"])
        friend.person = view["you"]
        if class_id:
            friend.do("POST", "/characters", name=name, class_id=class_id)
        return friend

    def set_out(self, stage="cellar", *players):
        """`players` says who plays each character. Gives the table's id."""
        roles = enumerate(players or ["owner"])
        party = [{"character": id, "played_by": who} for id, who in roles if who]
        return self.do("POST", "/attempts", stage=stage, party=party)["attempts"][-1]["table"]

    def sit(self, table):
        return self.server.sit(table, self.key)

    def move(self, seat):
        """Attacks with all that can, and otherwise answers plainly."""
        if isinstance(seat.prompt, AttackPrompt):
            seat.respond(pairs=[(id, enemies[0]) for id, enemies in seat.prompt.options.items()])
        else:
            seat.answer_plainly()

    def play_out(self, table):
        seat = self.sit(table)
        while seat.wait_for_turn():
            self.move(seat)
        return seat

    def other(self, id="", key=None):
        return Member(self.server, id or self.id, self.key if key is None else key)


@pytest.fixture
def start(server):
    """Starts the tiny campaign with Ada the doorman, and gives its host."""
    tiny_campaign.install(server.home)

    def start(**more):
        wanted = {"story": "tiny", "characters": [{"name": "Ada", "class_id": "doorman"}]}
        response = server.host.post("/api/campaigns", json=wanted | more)
        assert response.is_success, response.text
        return Member(server, response.json()["id"], server.site.host_key)

    return start


@pytest.fixture
def ada(start):
    return start()

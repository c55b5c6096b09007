import pytest

from tests.support.entrants import Entrant, start_league


@pytest.fixture
def start(server):
    return lambda seats, **more: start_league(server.host, seats, **more)


@pytest.fixture
def invite(server):
    """The friend who follows a league's invitation."""

    def invite(host, name="", seat=None, **more):
        invited = Entrant(server.client(host.view["invitation"]), host.id)
        key = invited.do("POST", "/fellows", name=name, seat=seat, **more)["key"]
        friend = Entrant(server.client(key), host.id)
        friend.key = key
        return friend

    return invite


@pytest.fixture
def friends(start, invite):
    """Hana the host, and Ann, Bo and Cy on devices of their own."""
    hana = start({"Hana": "you", "A": "friend", "B": "friend", "C": "friend"})
    return [hana, *(invite(hana, name, seat) for seat, name in enumerate(["Ann", "Bo", "Cy"], 1))]


@pytest.fixture
def kitchen(start):
    """The host of Ann, Bo and Cy, who play one round on paper."""
    return start({"Ann": "paper", "Bo": "paper", "Cy": "paper"}, max_rounds=1)

from types import SimpleNamespace

import httpx
import pytest

from manaquest.server.access import addresses
from manaquest.server.access.addresses import PublicUrl
from tests.support.remote import new_table
from tests.support.served import FRIENDS_ADDRESS, client_of


def door_of(server):
    return server.client().get("/api/visit").json()["door"]


def knock(port, **headers):
    with client_of(f"http://127.0.0.1:{port}/") as client:
        return client.get("/", headers=headers)


def is_healthy(url):
    with client_of(url) as client:
        try:
            return client.get("/healthz").is_success
        except httpx.ConnectError:
            return False


def test_the_door_gives_the_key_to_this_servers_page_and_no_other(server):
    door, own = door_of(server), server.url.rstrip("/")
    answer = knock(door, Origin=own)
    assert (answer.text, answer.headers["access-control-allow-origin"]) == (
        server.site.host_key,
        own,
    )
    assert knock(door).status_code == 403
    assert knock(door, Origin="https://other.example").status_code == 403
    assert knock(door, Origin="http://127.0.0.1:1").status_code == 403
    assert knock(door, Origin=own, Host="rebound.example").status_code == 403


@pytest.mark.parametrize("by", ["a guest", "the network"])
def test_the_door_shuts_once_others_are_let_in(server, by):
    door = door_of(server)
    if by == "a guest":
        server.join(new_table(server.host, "you"), "Ann")
    else:
        server.host.put("/api/network", json={"open": True})
    assert door_of(server) is None
    assert knock(door, Origin=server.url.rstrip("/")).status_code == 403


@pytest.mark.parametrize(
    "option", [{"key_only": True}, {"public_url": PublicUrl.parse("https://games.example")}]
)
def test_a_shared_server_has_no_door(server, option):
    server.start(**option)
    assert door_of(server) is None


def test_inviting_friends_opens_the_network_until_it_is_closed_again(server):
    def friends_url():
        return server.url.replace("127.0.0.1", addresses.bracketed(FRIENDS_ADDRESS))

    assert not is_healthy(friends_url())
    for _ in range(2):
        reach = server.host.put("/api/network", json={"open": True}).json()
        assert reach == {"urls": [friends_url()], "fixed": False}
    server.start()
    assert is_healthy(friends_url())
    assert server.host.put("/api/network", json={"open": False}).json()["urls"] == []
    assert not is_healthy(friends_url())
    server.start()
    assert not is_healthy(friends_url())


def test_only_private_networks_are_opened_and_a_home_routers_comes_first(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "169.254.1.1", "8.8.8.8", "192.168.1.20", ("fe80::1", 0, 2)]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=each) for each in own])
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [adapter])
    assert addresses.network_addresses() == ["192.168.1.20", "172.17.0.1"]

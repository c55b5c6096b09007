import pytest
from websockets.exceptions import InvalidStatus

from manaquest.server import limits
from manaquest.server.access.addresses import PublicUrl
from tests.support.remote import new_table


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example"},
        {"Host": "127.0.0.1.example"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_sites_page_is_refused_even_with_the_key(host, headers):
    response = host.get("/api/tables", headers=headers)
    assert response.status_code == 403
    assert "--public-url" in response.json()["error"]


def test_another_sites_page_gets_no_socket(server):
    table = new_table(server.host, "you")
    assert server.sit(table, origin=server.url.rstrip("/")).is_waited_for
    with pytest.raises(InvalidStatus, match="403"):
        server.sit(table, origin="https://other.example")


def test_every_answer_has_the_policy(stranger):
    for path in ("/", "/healthz", "/api/tables", "/absent"):
        headers = stranger.get(path).headers
        assert headers["content-security-policy"].startswith(
            "default-src 'none'; script-src 'self';"
        )
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize("prefix", ["", "/magic"])
@pytest.mark.parametrize("passed_on", [{}, {"Host": "games.example"}])
def test_a_proxy_may_pass_on_its_name_and_prefix_or_not(server, prefix, passed_on):
    server.start(public_url=PublicUrl.parse("https://games.example/magic/"))
    headers = {"Origin": "https://games.example", **passed_on}
    reach = server.host.get(f"{prefix}/api/network", headers=headers).json()
    assert reach == {"urls": ["https://games.example/magic/"], "fixed": True}
    assert server.host.get("/magic").headers["location"] == "/magic/"


def test_a_body_over_the_limit_is_refused_whether_or_not_it_says_its_size(host):
    body = b" " * (limits.BODY_BYTES + 1)
    for content in (body, iter([body])):
        response = host.put("/api/network", content=content)
        assert response.status_code == 413
        assert response.json() == {"error": "That is too large: the limit is 256 KB."}


@pytest.mark.parametrize("body", [b"", b"{", b'{"format": 3}', b'{"format": "\xff"}', b"[" * 999])
def test_a_malformed_body_is_a_plain_problem(host, body):
    response = host.post("/api/tables", content=body)
    assert response.status_code == 400
    assert response.json()["error"].startswith("The request is malformed: ")

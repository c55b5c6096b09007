import gzip
import hashlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import NamedTuple

import pytest

from manaquest.cards.errors import InputError
from manaquest.library.card_data.services import Service
from manaquest.library.card_data.sync import sync_cards
from tests.support.card_data import (
    atomic_cards,
    import_bytes,
    json_lines,
    mtgjson_face,
    scryfall_card,
)

ATOMIC = "/v5/AtomicCards.json.gz"
PACKED = gzip.compress(atomic_cards(mtgjson_face("Zap", text="New.")))
LINES = gzip.compress(json_lines([scryfall_card("Zap", oracle_text="New.")]))


class Reply(NamedTuple):
    body: bytes = b""
    status: int = 200
    headers: tuple = ()
    cut_off: bool = False


class Handler(BaseHTTPRequestHandler):
    """Gives each path's replies in turn, and then its last one for ever."""

    def do_GET(self):
        self.server.asked.append(self.path)
        replies = self.server.replies.get(self.path, [Reply(status=404)])
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        if not (self.headers["User-Agent"].startswith("Manaquest/") and self.headers["Accept"]):
            reply = Reply(status=400)
        self.send_response(reply.status)
        for header in (*reply.headers, ("Content-Length", len(reply.body))):
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(reply.body[:20] if reply.cut_off else reply.body)

    def log_message(self, *_):
        pass


def bulk_list(**uri):
    return Reply(
        json.dumps({"data": [{"type": "rulings"}, {"type": "oracle_cards"} | uri]}).encode()
    )


@pytest.fixture
def service(monkeypatch, library):
    import_bytes(library, json_lines([scryfall_card("Zap", oracle_text="Old.")]))
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.asked = []
        server.replies = {
            ATOMIC: [Reply(PACKED)],
            f"{ATOMIC}.sha256": [Reply(hashlib.sha256(PACKED).hexdigest().encode() + b"\n")],
            "/bulk-data": [bulk_list(jsonl_download_uri=f"{server.url}/oracle.jsonl.gz")],
            "/oracle.jsonl.gz": [Reply(LINES)],
        }
        monkeypatch.setenv("MANAQUEST_MTGJSON_URL", f"{server.url}/v5/")
        monkeypatch.setenv("MANAQUEST_SCRYFALL_URL", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def sync(library, service):
    def run(*args, **options):
        return sync_cards(library.database, *args, sleep=run.pauses.append, **options)

    run.pauses = []
    return run


def zap(library):
    return library.card("Zap").front.text


@pytest.mark.parametrize("source", Service)
def test_a_sync_renews_the_cards_and_reports_progress(sync, library, source):
    steps = []
    assert sync(source, steps.append).cards == 1
    assert zap(library) == "New."
    assert list(dict.fromkeys(step.stage for step in steps)) == ["downloading", "reading"]
    assert not list(library.folder.glob("download*"))


def test_the_command_takes_mtgjson_unless_told(cli, service):
    assert cli("cards", "sync").out == "Read 1 card. The database now has 1.\n"
    assert service.asked == [f"{ATOMIC}.sha256", ATOMIC]
    assert json.loads(cli("cards", "sync", "--source", "scryfall", "--json").out)["cards"] == 1
    assert service.asked[2:] == ["/bulk-data", "/oracle.jsonl.gz"]


def test_an_older_scryfall_reply_names_an_array_that_is_sent_gzipped(sync, service, library):
    array = gzip.compress(json.dumps([scryfall_card("Zap", oracle_text="New.")]).encode())
    service.replies["/bulk-data"] = [bulk_list(download_uri=f"{service.url}/oracle.json")]
    service.replies["/oracle.json"] = [Reply(array, headers=[("Content-Encoding", "gzip")])]
    sync(Service.SCRYFALL)
    assert zap(library) == "New."


def test_what_was_fetched_is_kept_for_a_day(sync, service, monkeypatch):
    sync()
    service.asked.clear()
    assert (sync(), service.asked) == (None, [])
    assert sync(force=True).cards == 1
    tomorrow = time.time() + 24 * 60 * 60 + 1
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert sync().cards == 1


@pytest.mark.parametrize(("headers", "seconds"), [((), 30), ([("Retry-After", "45")], 45)])
def test_after_a_429_it_waits_and_tries_again(sync, service, library, headers, seconds):
    service.replies["/bulk-data"].insert(0, Reply(status=429, headers=headers))
    sync(Service.SCRYFALL)
    assert (sum(sync.pauses), zap(library)) == (seconds, "New.")


def test_a_redirect_is_followed(sync, service, library):
    service.replies[ATOMIC] = [Reply(status=302, headers=[("Location", "/moved")])]
    service.replies["/moved"] = [Reply(PACKED)]
    sync()
    assert zap(library) == "New."


def test_a_download_that_is_cut_off_once_is_fetched_again(sync, service, library):
    service.replies[ATOMIC].insert(0, Reply(PACKED, cut_off=True))
    sync()
    assert zap(library) == "New."


@pytest.mark.parametrize(
    ("path", "reply", "cause"),
    [
        (ATOMIC, Reply(PACKED, cut_off=True), "cut off"),
        (ATOMIC, Reply(status=429), "429 Too Many Requests"),
        (ATOMIC, Reply(status=404), "404 Not Found"),
        (ATOMIC, Reply(status=302, headers=[("Location", ATOMIC)]), "redirects"),
        (f"{ATOMIC}.sha256", Reply(b"0" * 64), "does not match its checksum"),
        (f"{ATOMIC}.sha256", Reply(b"<html>Sign in</html>"), "holds no checksum"),
        ("/bulk-data", Reply(b"<html>Sign in</html>"), "list of files cannot be read"),
        ("/bulk-data", bulk_list(), "no Oracle cards"),
        ("/oracle.jsonl.gz", Reply(LINES[:-8]), "cut off"),
    ],
)
def test_a_failed_sync_leaves_the_old_cards(sync, service, library, path, reply, cause):
    source = Service.MTGJSON if path.startswith(ATOMIC) else Service.SCRYFALL
    sound, service.replies[path] = service.replies[path], [reply]
    with pytest.raises(InputError, match=f"{cause}.*No card was changed"):
        sync(source)
    assert zap(library) == "Old."
    assert not list(library.folder.glob("download*"))
    service.replies[path] = sound
    assert sync(source).cards == 1


def test_an_address_that_cannot_be_used_is_one_plain_message(cli):
    code, out, err = cli("cards", "sync")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("Cannot sync from MTGJSON")

"""A stand-in for MTGJSON on loopback, whose download waits until the test lets it go."""

import gzip
import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.card_data import atomic_cards


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        mirror = self.server
        is_checksum = self.path.endswith(".sha256")
        if not is_checksum:
            mirror.downloads += 1
            mirror.released.wait(60)
        body = mirror.checksum.encode() if is_checksum else mirror.packed
        self.send_response(200)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def mirror_of(*faces):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as mirror:
        mirror.url = f"http://127.0.0.1:{mirror.server_port}"
        mirror.packed = gzip.compress(atomic_cards(*faces))
        mirror.checksum = hashlib.sha256(mirror.packed).hexdigest()
        mirror.downloads = 0
        mirror.released = threading.Event()
        threading.Thread(target=mirror.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield mirror
        finally:
            mirror.released.set()
            mirror.shutdown()

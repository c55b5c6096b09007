"""The barest reverse proxy: it passes bytes between two loopback ports, and adds no header."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress


def _pour(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


class _Forwarding(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.target)) as behind:
            threading.Thread(target=_pour, args=(self.request, behind), daemon=True).start()
            _pour(behind, self.request)


@contextmanager
def proxy():
    """It has a `url`. Set its `target` to the port of the server behind it."""
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Forwarding) as server:
        server.daemon_threads, server.url = True, f"http://127.0.0.1:{server.server_address[1]}/"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()

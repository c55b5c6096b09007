"""A scripted person at a real server's table."""

import msgspec
from websockets.sync.client import connect

from manaquest.server.protocol.play import Refusal, ServerMessage
from manaquest.server.table import Refused
from tests.server.table.party import Guest

PATIENCE_SECONDS = 60
_decode = msgspec.json.Decoder(ServerMessage).decode


def new_table(client, *played_by, format="encounter", **more):
    """The id of a table with these seats, which have the format's own decks."""
    seats = [{"played_by": who} for who in played_by]
    response = client.post("/api/tables", json={"format": format, "seats": seats, **more})
    assert response.is_success, response.text
    return response.json()["id"]


class Remote(Guest):
    """Knows only what comes down its socket. A refusal is raised as `Refused`."""

    def __init__(self, url, table, key, **options):
        super().__init__(None, table)
        address = f"{url.replace('http', 'ws', 1)}api/tables/{table}/play"
        options |= {"subprotocols": ["manaquest", key], "proxy": None, "max_size": None}
        self.socket = connect(address, **options).__enter__()
        try:
            self.listen()
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.socket.close()

    def send(self, message):
        self.socket.send(msgspec.json.encode(message), text=True)
        self.listen()

    def listen(self):
        update = _decode(self.socket.recv(PATIENCE_SECONDS, decode=False))
        if isinstance(update, Refusal):
            raise Refused(update.text)
        self.entries[update.log_start :] = [e for frame in update.frames for e in frame.log]
        self.chat[0 if update.fresh else len(self.chat) :] = [e.text for e in update.chat]
        self.update, self.view = update, update.frames[-1].view
        self.prompt, self.company = update.prompt, update.company

    def wait_for_turn(self):
        """Returns whether the game goes on."""
        while not (self.is_waited_for or self.update.table.finished):
            self.listen()
        return not self.update.table.finished

    def refusal_of(self, message):
        """Sends it, and reads on until it is refused."""
        try:
            self.send(message)
            while True:
                self.listen()
        except Refused as refusal:
            return str(refusal)

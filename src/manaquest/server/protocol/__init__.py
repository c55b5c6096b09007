"""Every message between the server and the browser, as JSON written by `msgspec.json`.

`python -m manaquest.server.typescript` writes the same types for the client. Every field is always
sent. The client holds no rules: whatever it shows or offers, it was told here.

The page is `static/index.html`, served at `/` with its files at `/assets/`. It keeps its place in
the URL's fragment and uses relative URLs only, so it works under any path prefix.

The routes are in `server.routes`, where each one's signature names its body and its answer. A
request carries its key as a bearer token. One that fails is answered with a `Problem`, and a 4xx
status, or 507 if the store cannot be written. The WebSocket `api/tables/{id}/play` takes the
subprotocols `manaquest` and the key, and carries `ClientMessage` and `ServerMessage` as text.

| module    | holds                                              |
|-----------|----------------------------------------------------|
| `cards`   | a card as it is drawn                              |
| `view`    | the whole game, as one viewer may see it           |
| `boards`  | what each format puts at the centre of the table   |
| `prompts` | the pending decision                               |
| `story`   | the log, and the frames that are shown one by one  |
| `company` | the people at a table, and what they say           |
| `play`    | the WebSocket's messages                           |
| `paper`   | seats whose cards are on the real table            |
| `lobby`   | what can be played, and the tables that exist      |
| `people`  | invitations, seats and the network                 |
| `decks`   | the deck builder                                   |
| `library` | card search, and syncing                           |
| `printing`| pages to print                                     |
"""

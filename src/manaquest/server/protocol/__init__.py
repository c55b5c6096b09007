"""Every message between the server and the browser, as JSON written by `msgspec.json`.

`python -m manaquest.server.typescript` writes the same types for the client. Every field is always
sent. The client holds no rules: whatever it shows or offers, it was told here.

The page is `static/index.html`, served at `/` with its files at `/assets/`. It keeps its place in
the URL's fragment and uses relative URLs only, so it works under any path prefix.

| request                         | body       | answer                                   |
|---------------------------------|------------|------------------------------------------|
| `GET api/catalog`               |            | `Catalog`                                |
| `GET api/rules/{format}`        |            | `Rulebook`                               |
| `GET api/tables`                |            | `TableList`                              |
| `POST api/tables`               | `NewTable` | `TableInfo`                              |
| `POST api/tables/{id}/restart`  |            | `TableInfo`: same id, newly shuffled     |
| `DELETE api/tables/{id}`        |            | 204                                      |
| WebSocket `api/tables/{id}/play`| `ClientMessage` | `ServerMessage`, in text frames     |

A request that fails is answered with a 4xx status and a `Problem`.

| module    | holds                                              |
|-----------|----------------------------------------------------|
| `cards`   | a card as it is drawn                              |
| `view`    | the whole game, as one viewer may see it           |
| `boards`  | what each format puts at the centre of the table   |
| `prompts` | the pending decision                               |
| `story`   | the log, and the frames that are shown one by one  |
| `company` | the people at a table, and what they say           |
| `play`    | the WebSocket's messages                           |
| `lobby`   | the HTTP messages                                  |
"""

"""A game as people play it, for every format. Nothing here waits, or reads or writes a file.

| module | holds |
|---|---|
| `table` | `Table`: what the server calls |
| `room` | what each message does, and what is done when the engine fails |
| `desk` | the prompts that are out, and stale responses |
| `seating` | the members, and who plays each seat |
| `flow` | who is asked, and who is answered for |
| `passing` | when a person is asked for priority |
| `prompts`, `plays`, `responses` | a decision as it is put to a person, and their answer |
| `session` | the match with its story and history: a move is made whole, or not at all |
| `narrator`, `sentences`, `story` | the log, and the beats that are shown one by one |
| `sight` | the one test of what a viewer may know, and all that passes it |
| `views`, `card_views` | the game and its cards, as they are drawn |
| `feed` | what one connection is sent |
| `undo`, `talk` | taking back, by consent; chat and pointing |
| `history`, `records` | pages of the game, and how they are stored |
| `paper` | seats whose cards are on the real table |
| `presenters` | what each format adds: one file for each |
"""

from manaquest.server.table.feed import Feed
from manaquest.server.table.records import Changes
from manaquest.server.table.seating import Member, Refused
from manaquest.server.table.table import Table

__all__ = ["Changes", "Feed", "Member", "Refused", "Table"]

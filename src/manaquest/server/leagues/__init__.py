"""Leagues of Cube Quest, as people play them. Their rules are in `formats.cube_quest.league`.

| module | holds |
|---|---|
| `seasons` | a league with its people, and the document that holds both |
| `keeper` | the stored seasons, and counting a table's result |
| `starting` | the cards on offer, a forecast, and a new league |
| `seating` | who plays each seat, and a bot in place of one who leaves |
| `fixtures` | from the bids to a game's table |
| `deeds` | shopping, quests and building |
| `entries` | results from paper, and corrections |
| `steward`, `backroom`, `chores` | the bots' moves and games, in the background |
| `visits`, `views`, `tasks`, `sheets` | who asks, and what they are shown |
"""

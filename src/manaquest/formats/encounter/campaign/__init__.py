"""E32-E33: a series of encounters, and characters who grow. Nothing here does I/O but `loading`.

- `content`: the keys of a campaign's file; `loading` turns it into a `story.Story`.
- `progress`: a `Campaign` under way, which is plain data and holds its own story.
- `characters`, `attempts`, `loot`: each change, as a function from a campaign to the next.
- `saving`: a campaign as a versioned document.
"""

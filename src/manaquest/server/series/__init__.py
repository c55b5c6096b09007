"""What campaigns and leagues share: each is a series of tables, played over many evenings.

| module | holds |
|---|---|
| `fellowships` | a series' people, their keys, and whose each character or seat is |
| `keeping` | reading and changing stored series |
| `visits` | who makes a request, and their coming and going |
"""

"""Campaigns, as people play them. Their rules are in `formats.encounter.campaign`.

| module | holds |
|---|---|
| `sagas` | a campaign with its fellowship, and the document that holds both |
| `keeper` | reading and changing stored sagas, and counting a table's result |
| `starting` | the campaign files on offer, and a new campaign |
| `heroes` | who may do what to a character |
| `outings` | a stage's table, and seating people at it |
| `visits` | who makes a request |
| `views` | a saga as the browser gets it |
"""

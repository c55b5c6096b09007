"""Content as one print-ready HTML page: cards to cut out, sheets, a pull list and the rules.

`subjects` finds what is asked for, `jobs` sorts it into the parts of a page, and `page` writes it.
"""

"""Making the best of a query that is still being typed."""

import re
from typing import Final, NamedTuple

from manaquest.cards.errors import InputError
from manaquest.library.search.query import Query, parse_query

_SYNTAX = re.compile(r"""\w[:<>=]|!=|["“”()]|(?:^|\s)[-!]\S|\sor\s""", re.IGNORECASE)
_TERM = re.compile(r'(?:"[^"]*"?|[^\s"])+')
_MOST_TERMS_LEFT_OUT: Final = 3


class Understood(NamedTuple):
    """`query` is None if nothing could be read. `hint` says what was left out, and why."""

    query: Query | None
    hint: str = ""


def is_plain(text: str) -> bool:
    """
    >>> is_plain("Will-o'-the-Wisp"), is_plain("t:goblin"), is_plain("elf -druid")
    (True, False, False)
    """
    return not _SYNTAX.search(text)


def understand(text: str) -> Understood:
    """Open quotes and brackets are closed, and what cannot be read at the end is left out.

    A last term that only lacks its value is passed over with no hint: it is still to come.
    """
    terms = _TERM.findall(text.translate(str.maketrans("“”", '""')))
    if terms[-1:] == ["-"]:
        terms.pop()
    hint = ""
    for kept in range(len(terms), max(0, len(terms) - _MOST_TERMS_LEFT_OUT - 1), -1):
        try:
            return Understood(parse_query(_closed(" ".join(terms[:kept]))), hint)
        except InputError as error:
            last = terms[kept - 1]
            if not (hint or last.lower() in ("or", "and") or last[-1] in ':<>=("-!'):
                cause = str(error).partition(": ")[2].partition(" Choose ")[0]
                hint = f"Not searched for yet: {cause}"
    return Understood(None, hint)


def _closed(text: str) -> str:
    """
    >>> _closed('(t:elf or o:"draw a')
    '(t:elf or o:"draw a")'
    """
    text += '"' * (text.count('"') % 2)
    unquoted = "".join(text.split('"')[::2])
    return text + ")" * (unquoted.count("(") - unquoted.count(")"))

"""A report for a terminal."""

from collections.abc import Iterator
from typing import Final

from manaquest.sim.reports.results import Results
from manaquest.sim.reports.sections import Section, heading, sections

WIDTH: Final = 100
BAR: Final = 20


def as_text(results: Results) -> str:
    return "\n\n".join([heading(results), *("\n".join(_lines(e)) for e in sections(results))])


def _lines(section: Section) -> Iterator[str]:
    rows = section.rows
    if section.columns:
        left = max(len(section.title), *(len(row.label) + 2 for row in rows))
        table = [section.columns, *(row.cells for row in rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        cells = ["  ".join(map(str.rjust, line, widths)) for line in table]
        yield f"{section.title:{left}}  {cells[0]}"
        for row, line in zip(rows, cells[1:], strict=True):
            yield f"  {row.label:{left - 2}}  {line}  {'#' * round(BAR * (row.bar or 0))}".rstrip()
    else:
        yield f"{section.title}:"
        for row in rows:
            yield (
                f"  {row.label}" if len(row.label) < WIDTH - 2 else f"  {row.label[: WIDTH - 5]}..."
            )
    if section.note:
        yield section.note

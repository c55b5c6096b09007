"""A report as one HTML page, which needs no script and loads nothing."""

from html import escape
from pathlib import Path

from manaquest.sim.reports.results import Results
from manaquest.sim.reports.sections import Row, Section, heading, sections


def as_page(results: Results) -> str:
    title, style = escape(heading(results)), Path(__file__).with_name("page.css").read_text("utf-8")
    body = "\n".join(map(_section, sections(results)))
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title}</title>\n<style>\n{style}</style>\n"
        f"<main>\n<h1>{title}</h1>\n{body}\n</main>\n</html>\n"
    )


def _section(section: Section) -> str:
    if section.columns:
        head = "".join(f'<th scope="col">{escape(name)}</th>' for name in section.columns)
        rows = "\n".join(map(_row, section.rows))
        body = f"<table>\n<tr><td></td>{head}<td></td></tr>\n{rows}\n</table>"
    else:
        body = f"<ul>{''.join(f'<li>{escape(row.label)}</li>' for row in section.rows)}</ul>"
    note = f"<p>{escape(section.note)}</p>" if section.note else ""
    return f"<section>\n<h2>{escape(section.title)}</h2>\n{body}\n{note}</section>"


def _row(row: Row) -> str:
    cells = "".join(f"<td>{escape(cell)}</td>" for cell in row.cells)
    label = f'<th scope="row">{escape(row.label)}</th>'
    return f'<tr>{label}{cells}<td class="chart">{_bar(row)}</td></tr>'


def _bar(row: Row) -> str:
    if row.bar is None:
        return ""
    shapes = f'<rect width="{row.bar:.1%}" height="100%"/>'
    if row.span:
        low, high = row.span
        shapes += f'<line x1="{low:.1%}" x2="{high:.1%}" y1="50%" y2="50%"/>'
    return f'<svg aria-hidden="true">{shapes}</svg>'

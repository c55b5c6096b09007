"""Writes a job as one HTML page, which loads nothing and runs no script but its own."""

from base64 import b64encode
from functools import cache
from hashlib import sha256

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from manaquest.formats.catalogue import Offering
from manaquest.formats.kits import counted
from manaquest.printing.built import asset, drawings
from manaquest.printing.fitting import SYMBOL
from manaquest.printing.jobs import CARDS_A_PAGE, Job, Options

_PAGE_SIZES = {"a4": "A4", "letter": "letter"}


def as_page(job: Job, options: Options) -> str:
    job.check(options.parts)
    wanted = job.faces if "cards" in options.parts else []
    cards = [face for face, copies in wanted for _ in range(copies)]
    used = dict.fromkeys([*drawings().symbols, *(card.picture for card in cards)])
    return (
        _templates()
        .get_template("page.html")
        .render(
            job=job,
            options=options,
            pages=[cards[at : at + CARDS_A_PAGE] for at in range(0, len(cards), CARDS_A_PAGE)],
            drawings={key: drawings().all[key] for key in used},
            policy=policy(options),
            style=Markup(_style(options)),
            script=Markup(asset("fit.js")),
        )
    )


def policy(options: Options) -> str:
    """The page's Content Security Policy."""
    style, script = (
        b64encode(sha256(text.encode()).digest()).decode()
        for text in (_style(options), asset("fit.js"))
    )
    own = f"style-src 'sha256-{style}'; script-src 'sha256-{script}'"
    return f"default-src 'none'; font-src data:; {own}"


def _style(options: Options) -> str:
    return f"@page{{size:{_PAGE_SIZES[options.paper]};margin:0}}{asset('sheets.css')}"


def _summary(format: Offering) -> Markup:
    """Markdown that a format's package brings, and never a user's."""
    page = format.summary or format.rulebook
    assert page
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    return Markup(markdown.render(page.read_text("utf-8")))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"summary": _summary, "counted": counted, "around_symbols": SYMBOL.split}
    templates.globals["symbols"] = drawings().symbols
    return templates

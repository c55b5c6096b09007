"""Pages to print, made for the host."""

from typing import Final

from starlette.responses import HTMLResponse, PlainTextResponse, Response

from manaquest.cards.errors import InputError
from manaquest.formats.catalogue import offering
from manaquest.library.library import Library
from manaquest.library.text_files import LARGEST_FILE
from manaquest.printing.jobs import PARTS, Options, job_for
from manaquest.printing.page import as_page, policy
from manaquest.printing.subjects import Draft, Reading
from manaquest.server.printouts import Page
from manaquest.server.protocol.printing import PrintedPart, PrintOrder, Printout
from manaquest.server.routing import Call, Routes, Who

routes = Routes()

# The page holds users' text, so it is kept from the keys in this origin's storage.
_APART: Final = "sandbox allow-scripts allow-modals; frame-ancestors 'none'"


@routes.post("printouts", Who.HOST, LARGEST_FILE)
def make(call: Call, body: PrintOrder) -> Printout:
    library = call.site.library
    subject = Reading(library, _draft(library, body)).subject(body.players, body.house_rules)
    job = job_for(library, [subject], proxies=body.proxies)
    parts = tuple(part for part in PARTS if part not in body.left_out)
    options = Options(paper=body.paper, ink_saving=body.ink_saving, parts=parts)
    path = ""
    if any(part in job.descriptions for part in parts):
        page = Page(as_page(job, options), f"{policy(options)}; {_APART}")
        path = f"api/printouts/{call.site.printouts.keep(page)}"
    format = subject.format if subject.players else None
    return Printout(
        title=job.title,
        path=path,
        players=subject.players,
        party_sizes=tuple(format.players) if format else (),
        master=format.master_seat or "" if format else "",
        parts=tuple(PrintedPart(*each) for each in job.descriptions.items()),
        has_real_cards=job.has_real_cards,
    )


@routes.get("printouts/{token}", Who.ANYONE)
def show(call: Call) -> Response:
    page = call.site.printouts.find(call.path["token"])
    if page is None:
        return PlainTextResponse("This page is no longer kept. Press Print again.", 404)
    return HTMLResponse(page.html, headers={"Content-Security-Policy": page.policy})


def _draft(library: Library, order: PrintOrder) -> Draft:
    if order.text:
        return Draft(order.text, "The draft")
    own = offering(order.format).content_type if order.format else None
    kind = own.kind_name() if own else order.kind
    if not (kind and order.id):
        raise InputError("Say what to print: a text, or a kind and an id.")
    return Draft.of(library.shelf.find(kind, order.id))

"""The studio: the host's content files, their drafts and trials, and packs."""

from starlette.responses import Response

from manaquest.cards.errors import InputError
from manaquest.library.content.shelf import stated_kind
from manaquest.library.text_files import LARGEST_FILE, read_text
from manaquest.server.protocol import studio as p
from manaquest.server.protocol.lobby import TableInfo
from manaquest.server.refusals import Conflict
from manaquest.server.routes import tables
from manaquest.server.routing import Call, Routes, Who, download
from manaquest.server.studio import views
from manaquest.server.studio.sketches import reading_of
from manaquest.server.studio.trials import Task
from manaquest.server.studio.trying import table_for
from manaquest.sim.generating.writing import card_table
from manaquest.studio import starting
from manaquest.studio.desk import ChangedOutside
from manaquest.studio.editing import edited
from manaquest.studio.keeping import digest
from manaquest.studio.packs import importing
from manaquest.studio.packs.exporting import gather
from manaquest.studio.packs.files import SUFFIX, read_pack, write_pack
from manaquest.studio.shelving import id_for

routes = Routes()


@routes.get("studio/kinds")
def kinds(call: Call) -> list[p.StudioKind]:
    return list(views.kinds_view(call.site.library))


@routes.get("studio/files")
def files(call: Call) -> p.StudioShelf:
    return views.shelf_view(call.site.library, call.site.desk)


@routes.post("studio/files")
def create(call: Call, body: p.NewContent) -> str:
    """Answers with the new file's name."""
    shelf, kind = call.site.library.shelf, body.kind
    if body.name:
        text = call.site.desk.open(body.name)[0].text
    else:
        text = read_text(shelf.find(kind, body.id)) if body.id else starting.starter(shelf, kind)
    if body.around:
        kind, text = starting.borrowing(shelf, kind, text)
    return starting.begin(shelf, kind, body.title, text, reserved=call.site.desk.names())


@routes.get("studio/file")
def file(call: Call) -> p.OpenFile:
    return views.open_view(call.site.library, call.site.desk, _name(call))


@routes.put("studio/file", Who.HOST, 2 * LARGEST_FILE)
def save(call: Call, body: p.SaveOrder) -> p.OpenFile:
    try:
        call.site.desk.save(_name(call), body.seen, body.over)
    except ChangedOutside as error:
        raise Conflict(str(error)) from None
    return file(call)


@routes.delete("studio/file")
def delete(call: Call) -> None:
    call.site.desk.delete(_name(call))
    call.site.trials.cancel(_name(call))


@routes.put("studio/draft", Who.HOST, 2 * LARGEST_FILE)
def change(call: Call, body: p.DraftChange) -> p.OpenFile:
    """With nothing new in it, it answers with the file or its draft as they now are."""
    call.site.desk.write(_name(call), edited(body.text, body.edits), body.base, body.seen)
    return file(call)


@routes.delete("studio/draft")
def discard(call: Call) -> None:
    call.site.desk.discard(_name(call))


@routes.get("studio/earlier")
def earlier(call: Call) -> list[p.EarlierText]:
    return call.site.desk.attic.texts(_name(call))


@routes.post("studio/reading")
def reading(call: Call, body: p.FaceSketch) -> p.FaceReading:
    return reading_of(body)


@routes.get("studio/card")
def card(call: Call) -> dict[str, object]:
    """The keys that would define the card of this `name`."""
    return card_table(call.site.library.card(_name(call)))


@routes.post("studio/tables")
def try_it(call: Call, body: p.TryOut) -> TableInfo:
    site = call.site
    return tables.create(call, table_for(site.library, site.desk, _name(call), body.players))


@routes.post("studio/trial")
def start_trial(call: Call, body: p.TrialOrder) -> p.Trial:
    site, name = call.site, _name(call)
    text = read_text(path := site.desk.path(name))
    task = Task(site.library.folder, path, stated_kind(text), body)
    return site.trials.start(name, task, digest(text))


@routes.get("studio/trial")
def trial(call: Call) -> p.Trial | Response:
    proving = call.site.trials.of.get(_name(call))
    return proving.trial if proving else Response("null", media_type="application/json")


@routes.delete("studio/trial")
def cancel_trial(call: Call) -> None:
    call.site.trials.cancel(_name(call))


@routes.post("studio/trial/games/{seed:int}")
def watch(call: Call) -> TableInfo:
    if not (proving := call.site.trials.of.get(_name(call))):
        raise Conflict("That run is no longer here. Simulate again.")
    return proving.replay(int(call.path["seed"]))


@routes.post("studio/packs/export")
def export(call: Call, body: p.PackOrder) -> Response:
    if not body.names:
        raise InputError("Choose a file to export.")
    pack = gather(call.site.library, [*map(call.site.desk.path, body.names)], body.title)
    return download(write_pack(pack), id_for(pack.title, "content") + SUFFIX, "application/json")


@routes.post("studio/packs/survey", Who.HOST, LARGEST_FILE)
def survey(call: Call, body: bytes) -> p.PackSurvey:
    return importing.survey(call.site.library, read_pack(body, "That file"))


@routes.post("studio/packs/import", Who.HOST, LARGEST_FILE)
def unpack(call: Call, body: bytes) -> list[str]:
    """Each `overwrite` of the query names a file of the pack. Answers with the names written."""
    pack = read_pack(body, "That file")
    return importing.unpack(call.site.library, pack, call.query.getlist("overwrite"))


def _name(call: Call) -> str:
    return call.query.get("name", "")

"""Why a request is turned down. Any other `InputError` is answered with 400."""

import msgspec
from starlette.responses import Response

from manaquest.cards.errors import InputError
from manaquest.server.protocol.lobby import Problem
from manaquest.storage.store import StoreError


class Refused(InputError):
    status = 400


class Forbidden(Refused):
    status = 403


class NotFound(Refused):
    status = 404


class Conflict(Refused):
    """It was right when it was asked for, but things have moved on."""

    status = 409


class TooLarge(Refused):
    status = 413


class TooMany(Refused):
    status = 429


def problem(error: InputError) -> Response:
    status = error.status if isinstance(error, Refused) else 400
    body = msgspec.json.encode(Problem(str(error).encode(errors="replace").decode()))
    return Response(
        body, 507 if isinstance(error, StoreError) else status, None, "application/json"
    )

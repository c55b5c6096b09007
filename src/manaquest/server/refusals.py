"""Why a request is turned down. Any other `InputError` is answered with 400."""

from manaquest.cards.errors import InputError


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

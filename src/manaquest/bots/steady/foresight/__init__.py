"""Imagining what an effect would do to a board. Each kind of instruction has a handler."""

from manaquest.bots.steady.foresight import (  # noqa: F401 - each registers its handlers
    cards,
    changes,
    control,
    harm,
)
from manaquest.bots.steady.foresight.reading import foresee

__all__ = ["foresee"]

"""Handing work to a Dask cluster, in place of this machine's processes."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Final

from msgspec import Struct

from manaquest.cards.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor

PATIENCE_SECONDS: Final = 10


class Cluster(Struct, frozen=True):
    """Work carries its cards with it, so a worker needs Manaquest but no card database."""

    scheduler: str

    @contextmanager
    def connect(self) -> Iterator[tuple["Executor", int]]:
        """With how many things it can do at once. What a dead worker had is done again."""
        try:
            distributed = import_module("distributed")
        except ImportError:
            remedy = "In a clone of Manaquest, run: pip install '.[cluster]'"
            raise InputError(f"A cluster needs Dask. {remedy}") from None
        try:
            client = distributed.Client(self.scheduler, timeout=PATIENCE_SECONDS)
        except (OSError, ValueError) as error:
            raise InputError(f'No Dask scheduler answers at "{self.scheduler}": {error}') from None
        with client:
            try:
                client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
            except TimeoutError:
                raise InputError(f"The scheduler at {self.scheduler} has no workers.") from None
            _check_releases(client.run(_release, on_error="return"))
            yield client.get_executor(pure=False), sum(client.nthreads().values())


def _release() -> str:
    from importlib.metadata import version  # Slow to import, and seldom needed.

    return version("manaquest")


def _check_releases(of_workers: dict[str, object]) -> None:
    """Another release might play another game from the same seed."""
    for worker, release in of_workers.items():
        if release != _release():
            has = f"Manaquest {release}" if isinstance(release, str) else "no Manaquest"
            raise InputError(f"The worker at {worker} has {has}. Install {_release()} there.")

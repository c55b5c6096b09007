"""The threads in which tables work."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

T = TypeVar("T")

AT_ONCE: Final = 2
"""One can compute while the other waits for the disk. More would only fight for the GIL."""
PATIENCE_SECONDS: Final = 0.15


class Workers:
    """Jobs start in order, a few at once. One that is slow goes on, but holds no other back."""

    def __init__(self, most_threads: int) -> None:
        self._threads = ThreadPoolExecutor(most_threads, "table")
        self._places = asyncio.Semaphore(AT_ONCE)

    async def run(self, job: Callable[[], T]) -> T:
        async with self._places:
            running = asyncio.get_running_loop().run_in_executor(self._threads, job)
            await asyncio.wait([running], timeout=PATIENCE_SECONDS)
        return await running

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

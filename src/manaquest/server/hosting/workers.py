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
        loop, held = asyncio.get_running_loop(), True

        def give_up_the_place() -> None:
            nonlocal held
            if held:
                held = False
                self._places.release()

        await self._places.acquire()
        patience = loop.call_later(PATIENCE_SECONDS, give_up_the_place)
        try:
            return await loop.run_in_executor(self._threads, job)
        finally:
            patience.cancel()
            give_up_the_place()

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

"""A timer runs its work once, at the time that was last set."""

import asyncio
from collections.abc import Awaitable, Callable

RETRY_SECONDS = 1.0


class Timer:
    """`work` sets the timer again if there is more to do. It returns False to be tried again later."""

    __slots__ = ("_handle", "_work", "_working")

    def __init__(self, work: Callable[[], Awaitable[bool]]) -> None:
        self._work: Callable[[], Awaitable[bool]] | None = work
        self._handle: asyncio.TimerHandle | None = None
        self._working: set[asyncio.Task[None]] = set()

    @property
    def is_set(self) -> bool:
        return self._handle is not None or bool(self._working)

    @property
    def is_stopped(self) -> bool:
        return self._work is None

    def set(self, seconds: float | None) -> None:
        if self._handle is not None:
            self._handle.cancel()
            self._handle = None
        if seconds is not None and self._work is not None:
            self._handle = asyncio.get_running_loop().call_later(max(0, seconds) + 0.001, self._fire)

    def stop(self) -> None:
        """The timer also drops its reference to the table, which can then be freed without the garbage collector."""
        self._work = None
        self.set(None)

    def _fire(self) -> None:
        self._handle = None
        task = asyncio.create_task(self._attempt())
        self._working.add(task)
        task.add_done_callback(self._working.discard)

    async def _attempt(self) -> None:
        if self._work is not None and not await self._work():
            self.set(RETRY_SECONDS)

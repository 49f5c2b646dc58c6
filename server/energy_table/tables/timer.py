"""A table's one alarm."""

import asyncio
from collections.abc import Awaitable, Callable

RETRY_SECONDS = 1.0


class Timer:
    """`work` sets it again if there is more to do, and returns False to be tried again later."""

    __slots__ = ("_alarm", "_stopped", "_work", "_working")

    def __init__(self, work: Callable[[], Awaitable[bool]]) -> None:
        self._work = work
        self._alarm: asyncio.TimerHandle | None = None
        self._working: set[asyncio.Task[None]] = set()
        self._stopped = False

    @property
    def is_set(self) -> bool:
        return self._alarm is not None or bool(self._working)

    def set(self, seconds: float | None) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        if seconds is not None and not self._stopped:
            self._alarm = asyncio.get_running_loop().call_later(max(0, seconds) + 0.001, self._ring)

    def stop(self) -> None:
        self._stopped = True
        self.set(None)

    def _ring(self) -> None:
        self._alarm = None
        task = asyncio.create_task(self._attempt())
        self._working.add(task)
        task.add_done_callback(self._working.discard)

    async def _attempt(self) -> None:
        if not await self._work():
            self.set(RETRY_SECONDS)

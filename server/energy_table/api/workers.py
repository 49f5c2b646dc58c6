"""Heavy work runs in a subprocess, with a deadline and, where the system allows, a cap on its memory.

In a thread, decoding an image or a campaign would hold the GIL, and so stall every table, for up to seconds.
A subprocess also contains a decoder's crash, or its gigabyte of memory.
"""

import asyncio
import copyreg
import gc
import logging
import multiprocessing
import os
import sys
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, TypeAlias, TypeVar

import pebble

from energy_protocol.refusals import Reason, Refused

log = logging.getLogger(__name__)
DEADLINE_SECONDS = 120
MAX_MEMORY_BYTES = 3 * 1024**3

TICKET: ContextVar[str | None] = ContextVar("ticket", default=None)
"""A request can name its job, in order to ask for its place in the queue."""

Input: TypeAlias = bytes | Path
"""A large input is passed as a file, because pickling it would hold the GIL."""

_Value = TypeVar("_Value")
_SPAWN = multiprocessing.get_context("spawn")  # Every system has this start method, and it is safe with threads.
copyreg.pickle(Refused, lambda refused: (Refused.again, (refused.refusal["details"],)))


class Worker:
    """A worker runs one subprocess at a time. `work` is a module-level function of the input's bytes."""

    def __init__(self, deadline_seconds: float = DEADLINE_SECONDS) -> None:
        self._deadline_seconds = deadline_seconds
        self._lock = asyncio.Lock()
        self._queue: dict[object, str | None] = {}

    def ahead_of(self, ticket: str) -> int:
        return next((place for place, each in enumerate(self._queue.values()) if each == ticket), 0)

    async def run(self, work: Callable[Concatenate[bytes, ...], _Value], source: Input, *arguments: object) -> _Value:
        async with self._subprocess(_name_of(work), _on_bytes, source, work, *arguments) as result:
            value: _Value = await result
            return value

    async def call(self, work: Callable[..., _Value], *arguments: object) -> _Value:
        """This is for work that opens its input itself."""
        async with self._subprocess(_name_of(work), work, *arguments) as result:
            value: _Value = await result
            return value

    async def stream(self, work: Callable[[bytes], Iterator[_Value]], source: Input) -> AsyncGenerator[_Value, None]:
        """Each value comes as soon as `work` yields it. Closing the generator stops the subprocess."""
        reader, writer = _SPAWN.Pipe(duplex=False)
        async with self._subprocess(_name_of(work), _on_bytes, source, _send_each, work, writer) as result:
            writer.close()  # The subprocess has its own copy, so the pipe now ends when the subprocess does.
            with suppress(EOFError, OSError):
                while True:
                    yield await asyncio.to_thread(reader.recv)
            await result

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        job = object()
        self._queue[job] = TICKET.get()
        try:
            async with self._lock:
                yield
        finally:
            del self._queue[job]

    @asynccontextmanager
    async def _subprocess(
        self, name: str, work: Callable[..., Any], *arguments: object
    ) -> AsyncIterator[asyncio.Future[Any]]:
        # Pebble's type hints name this argument `mp_context`, but it reads only `context`.
        options: dict[str, Any] = {"timeout": self._deadline_seconds, "context": _SPAWN}
        start = pebble.concurrent.process(**options)(_run_with_limits)
        async with self._turn():
            result = asyncio.wrap_future(await asyncio.to_thread(start, work, *arguments))
            try:
                yield result
            except Refused:
                raise
            except (TimeoutError, MemoryError, pebble.ProcessExpired) as error:
                # Only a lack of memory leaves a traceback. A process that was killed leaves its exit code.
                facts = {"job": name, "cause": repr(error), "exit_code": getattr(error, "exitcode", None)}
                log.warning("a subprocess was stopped", extra=facts, exc_info=isinstance(error, MemoryError))
                raise Refused(Reason.TOO_HEAVY) from None
            except Exception:
                log.exception("a subprocess failed", extra={"job": name})
                raise Refused(Reason.SERVER_FAULT) from None
            finally:
                result.cancel()  # Pebble then stops the subprocess, if it is still running.


def _name_of(work: Callable[..., object]) -> str:
    return (work.func if isinstance(work, partial) else work).__name__


def _run_with_limits(work: Callable[..., Any], *arguments: object) -> Any:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # A decoder's warnings would break the server's log of JSON lines.
    gc.set_threshold(100_000)  # The rules make many objects and no cycles.
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    return work(*arguments)


def _on_bytes(source: Input, work: Callable[..., Any], *arguments: object) -> Any:
    return work(source.read_bytes() if isinstance(source, Path) else source, *arguments)


def _send_each(raw: bytes, work: Callable[[bytes], Iterator[object]], pipe: Any) -> None:
    for value in work(raw):
        pipe.send(value)

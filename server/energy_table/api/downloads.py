"""A file to download is whole before its first byte is sent, so a failure is a refusal and never a file cut short."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from fastapi import Request, Response

from energy_protocol.refusals import Reason, Refused
from energy_table.api.requests import heavy_work
from energy_table.api.responses import FileDownload


async def json_download(request: Request, name: str, write: Callable[[IO[bytes]], Awaitable[None]]) -> Response:
    with ExitStack() as held:
        held.enter_context(heavy_work(request))
        try:
            file = held.enter_context(TemporaryFile())
            await write(file)
            file.flush()
        except OSError:
            raise Refused(Reason.NOT_SAVED) from None
        return FileDownload(file, f"{name}.json", "application/json", held.pop_all())

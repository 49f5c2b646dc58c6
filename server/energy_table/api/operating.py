"""These routes give the operator's page what the command line gives. They are not in the public protocol."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter, Depends, Request, Response
from pydantic import TypeAdapter
from sqlalchemy.exc import DBAPIError

from energy_protocol.operating import Restored, Share, StoredTables
from energy_protocol.refusals import Reason, Refused
from energy_table.api.authentication import require_operator
from energy_table.api.context import context_of
from energy_table.api.requests import body_of, file_of, heavy_work, read
from energy_table.api.responses import FileDownload, json_response
from energy_table.rules.model.state import find
from energy_table.storage import backups
from energy_table.storage.database import DatabaseError
from energy_table.storage.limits import MEGABYTE
from energy_table.storage.sqlite import Sqlite
from energy_table.tables import stored_tables

router = APIRouter(prefix="/api/operator", dependencies=[Depends(require_operator)], include_in_schema=False)
_SHARE = TypeAdapter(Share)


@router.get("/sharing")
async def sharing(request: Request) -> Response:
    return json_response(await asyncio.to_thread(context_of(request).sharing.status))


@router.post("/sharing")
async def share(request: Request) -> Response:
    await context_of(request).sharing.start(read(_SHARE, await body_of(request)))
    return await sharing(request)


@router.delete("/sharing")
async def stop_sharing(request: Request) -> Response:
    await context_of(request).sharing.stop()
    return await sharing(request)


@router.delete("/sharing/token")
async def forget_token(request: Request) -> Response:
    with _refusing_failures():
        context_of(request).sharing.forget_token()
    return await sharing(request)


@router.get("/tables")
async def tables(request: Request) -> Response:
    registry = context_of(request).registry
    database = registry.store.database
    kept = await asyncio.to_thread(backups.kept, database) if isinstance(database, Sqlite) else []
    return json_response(
        StoredTables(tables=await stored_tables.listed(registry), backups=kept, can_restore=not database.shared)
    )


@router.post("/tables/{table}/link")
async def gm_link(request: Request, table: str) -> Response:
    return json_response(await stored_tables.new_gm_link(await context_of(request).registry.open(table)), 201)


@router.get("/backup")
async def back_up(request: Request) -> Response:
    with ExitStack() as held, _refusing_failures():
        held.enter_context(heavy_work(request))
        path = Path(held.enter_context(TemporaryDirectory()), "backup.db")
        await asyncio.to_thread(backups.back_up, context_of(request).registry.store.database, path)
        file = held.enter_context(await asyncio.to_thread(lambda: path.open("rb")))
        return FileDownload(
            file, f"energy-table-{time.strftime('%Y-%m-%d')}.db", "application/vnd.sqlite3", held.pop_all()
        )


@router.post("/restore")
async def restore_an_upload(request: Request) -> Response:
    database = _own_database(request)
    async with file_of(request, context_of(request).options.capacity.megabytes * MEGABYTE, "long") as file:
        return await _restore(request, database, file)


@router.post("/backups/{name}/restore")
async def restore_a_kept_backup(request: Request, name: str) -> Response:
    database = _own_database(request)
    kept = {each["name"]: database.backups / each["name"] for each in await asyncio.to_thread(backups.kept, database)}
    return await _restore(request, database, find(kept, name, "backup"))


def _own_database(request: Request) -> Sqlite:
    if not isinstance(database := context_of(request).registry.store.database, Sqlite):
        raise Refused(Reason.RESTORE_WHEN_STOPPED)
    return database


async def _restore(request: Request, database: Sqlite, file: Path) -> Response:
    """The file is checked before the tables are paused, so that a wrong one disconnects nobody."""
    held = ExitStack()
    try:
        with _refusing_failures():
            backup = await asyncio.to_thread(held.enter_context, backups.opened(file, "this file"))
            async with context_of(request).registry.paused():
                return json_response(Restored(tables=await asyncio.to_thread(backups.restore, database, backup)))
    finally:
        await asyncio.to_thread(held.close)


@contextmanager
def _refusing_failures() -> Iterator[None]:
    try:
        yield
    except backups.NotABackup:
        raise Refused(Reason.NOT_A_BACKUP) from None
    except backups.DamagedBackup:
        raise Refused(Reason.DAMAGED_BACKUP) from None
    except DBAPIError as error:
        raise Refused(Reason.BACKUP_FAILED, cause=str(error.orig)) from None
    except (DatabaseError, OSError) as error:
        raise Refused(Reason.BACKUP_FAILED, cause=str(error)) from None

"""This module assembles the FastAPI application and starts its background tasks."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Response
from sqlalchemy.exc import SQLAlchemyError

from energy_protocol.operating import Share
from energy_protocol.routes import QueuePlace, ServerInfo
from energy_table.api import (
    adventures,
    files,
    handouts,
    images,
    operating,
    page,
    phrases,
    playing,
    replays,
    seating,
    socket,
    studies,
    texts,
    tiles,
    upload_folders,
)
from energy_table.api.context import AppContext, Options
from energy_table.api.gc_schedule import collect_on_schedule
from energy_table.api.middleware import AdmissionMiddleware
from energy_table.api.openapi import gives
from energy_table.api.rates import Rates
from energy_table.api.responses import answer_errors_as_refusals, json_response
from energy_table.sharing.cloudflared import is_a_quick_tunnel
from energy_table.sharing.supervisor import INSTANCE_HEADER, Supervisor
from energy_table.storage import backups
from energy_table.storage.database import Database, DatabaseError
from energy_table.storage.sqlite import Sqlite
from energy_table.storage.store import Store
from energy_table.tables.registry import TableRegistry

log = logging.getLogger(__name__)
IDLE_CHECK_SECONDS = 60
BACKUP_CHECK_SECONDS = 3600


def create_app(options: Options, database: Database, sharing: Supervisor) -> FastAPI:
    registry = TableRegistry(Store(database), options.capacity, is_a_quick_tunnel)
    context = AppContext(options, registry, Rates(enabled=options.rate_limits), sharing)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        context.registry.join_cluster()
        chores = (
            _sweep(context),
            _forget_idle(context),
            _keep_backups(database, options.backups),
            collect_on_schedule(registry.count_live),
        )
        tasks = [asyncio.create_task(chore) for chore in chores]
        if options.share:
            await sharing.start(Share())
        log.info("started", extra={"version": app.version, "database": database.name})
        try:
            yield
        finally:  # A second Ctrl+C cancels the lifespan instead of ending it.
            for task in tasks:
                task.cancel()
            await context.registry.close()
            await sharing.stop()
            log.info("stopped")

    app = FastAPI(
        title="Energy Table",
        version=version("energy-table"),
        lifespan=lifespan,
        openapi_url=None,
        separate_input_output_schemas=False,
    )
    app.state.context = context
    app.add_middleware(AdmissionMiddleware, context=context)
    answer_errors_as_refusals(app)

    @app.get("/healthz", **gives())
    async def health() -> Response:
        """The header lets this server recognise itself at the far end of its tunnel."""
        answer = json_response({"status": "ok"})
        answer.headers[INSTANCE_HEADER] = sharing.instance
        return answer

    @app.get("/api/server", **gives(ServerInfo))
    async def about() -> Response:
        return json_response(ServerInfo(version=app.version, password=bool(options.password), shared=sharing.is_on))

    @app.get("/api/queue/{ticket}", **gives(QueuePlace))
    async def place_in_queue(ticket: str) -> Response:
        """`ticket` is the X-Ticket header of an upload, an import, a rehearsal or a replay that is still unanswered."""
        return json_response(QueuePlace(ahead=context.jobs_ahead_of(ticket)))

    @app.get("/api/openapi.json", include_in_schema=False)
    def describe() -> Response:
        """FastAPI's own route would build the description on the event loop. This one runs in a thread."""
        return json_response(app.openapi())

    for module in (
        socket,
        files,
        seating,
        phrases,
        playing,
        images,
        tiles,
        handouts,
        studies,
        replays,
        texts,
        adventures,
        operating,
    ):
        app.include_router(module.router)
    if page.FOLDER.is_dir():
        app.mount("/", page.client())
    return app


async def _sweep(context: AppContext) -> None:
    await asyncio.to_thread(upload_folders.sweep)
    await context.registry.sweep()


async def _forget_idle(context: AppContext) -> None:
    while True:
        await asyncio.sleep(IDLE_CHECK_SECONDS)
        context.registry.forget_idle()
        context.rates.forget_idle()


async def _keep_backups(database: Database, keep: int) -> None:
    while keep and isinstance(database, Sqlite):
        try:
            if made := await asyncio.to_thread(backups.rotate, database, keep):
                log.info("backed up", extra={"file": str(made)})
        except (DatabaseError, SQLAlchemyError, OSError) as error:
            log.error("the backup failed", extra={"cause": str(error)})
        await asyncio.sleep(BACKUP_CHECK_SECONDS)

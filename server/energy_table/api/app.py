"""The application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from energy_table.api import files, images, page, playing, seating, socket
from energy_table.api.answering import answer_errors_as_refusals
from energy_table.storage.database import Database
from energy_table.storage.store import Store
from energy_table.tables.hall import Hall

SWEEP_SECONDS = 60


def create_app(database_url: str, addresses: list[str]) -> FastAPI:
    """`addresses` are those at which the local network reaches this server."""
    hall = Hall(Store(Database(database_url)))

    async def sweep() -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            hall.forget_idle()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(sweep())
        yield
        sweeping.cancel()
        await hall.close()

    app = FastAPI(title="Energy Table", lifespan=lifespan, openapi_url=None)
    app.state.hall, app.state.addresses = hall, addresses
    answer_errors_as_refusals(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    for module in (socket, files, seating, playing, images):
        app.include_router(module.router)
    if page.FOLDER.is_dir():
        app.mount("/", page.client())
    return app

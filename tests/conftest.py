import gc
from contextlib import AsyncExitStack

import pytest
from websockets.asyncio.client import connect

from energy_table.storage.connecting import open_database
from energy_table.storage.store import Store
from tests.process import Postgres, Server
from tests.remote import Wire
from tests.sharing.edge import Edge

# The rules make many objects and no cycles, so the collector would spend much of the run on finding nothing.
gc.set_threshold(100_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def drafts_could_be_priced(caplog):
    """A table survives such a bug by dropping its drafts, so a test would not otherwise notice."""
    yield
    assert not [each for each in caplog.get_records("call") if each.message == "the drafts could not be priced"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For tests that kill it."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def edge(tmp_path):
    with Edge(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def pair(postgres, tmp_path_factory):
    """Two servers that start together on an empty PostgreSQL database."""
    folder, url = tmp_path_factory.mktemp("pair"), postgres.new_database()
    servers = [Server(folder, database=url), Server(folder, database=url.replace("postgresql:", "postgres:"))]
    for each in servers:
        each.launch()
    try:
        for each in servers:
            each.await_health()
        yield servers
    finally:
        for each in servers:
            each.kill()
    assert all("Traceback" not in each.log.read_text() for each in servers)


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A new, empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/tables.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
async def store(tmp_path_factory):
    opened = Store(open_database(f"sqlite:///{tmp_path_factory.mktemp('store')}/tables.db"))
    yield opened
    await opened.close()


@pytest.fixture
async def dial():
    """Opens a socket to a table, on its own server or on another, and with a seat says hello."""
    async with AsyncExitStack() as sockets:

        async def open_wire(table, seat=None, server=None, **options):
            url = table.socket_url if server is None else f"ws://127.0.0.1:{server.port}{table.path}/ws"
            options = {"proxy": None, "max_size": None, "close_timeout": 0.1} | options
            wire = Wire(await sockets.enter_async_context(connect(url, **options)))
            if seat:
                await wire.ask({"type": "hello", "token": seat["token"]}, "snapshot")
            return wire

        yield open_wire

import pytest

from energy_table.storage.database import Database
from energy_table.storage.store import Store
from tests.process import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For tests that kill it."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
async def store(tmp_path_factory):
    opened = Store(Database(f"sqlite:///{tmp_path_factory.mktemp('store')}/tables.db"))
    yield opened
    await opened.close()

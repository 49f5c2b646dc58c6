"""What a killed import or deletion leaves behind is swept at start, and an import under way is left alone."""

import asyncio
import subprocess
import sys
import tempfile
import threading

import pytest
from sqlalchemy import text

from energy_protocol.refusals import Refused
from energy_protocol.settings import Settings
from energy_table.api import upload_folders
from energy_table.storage.campaign_file import Campaign, JournalRow
from energy_table.storage.connecting import open_database
from energy_table.storage.store import Store
from tests.process import Server, eventually
from tests.rules.staging import new_table

STATE = new_table("Test", Settings())
JOURNAL = [JournalRow(f"e{number}", 0, "[]", None, None, False) for number in range(450)]
IMAGES = [("face", b"pixels")]
KILLED_UPLOAD = """
import asyncio, os
from energy_table.api import upload_folders
async def upload():
    async with upload_folders.new_folder():
        os._exit(0)
asyncio.run(upload())
"""


@pytest.fixture
async def store(database_url):
    opened = Store(open_database(database_url, "serve"))
    yield opened
    await opened.close()


def owners(database):
    with database.engine.connect() as connection:
        return set(connection.scalars(text("SELECT table_id FROM commits UNION SELECT table_id FROM images")))


async def test_a_server_sweeps_the_rows_of_no_table_when_it_starts(database_url, tmp_path):
    store = Store(open_database(database_url))
    for id_, journal, images in (("kept", JOURNAL, IMAGES), ("commits", JOURNAL, ()), ("images", (), IMAGES)):
        await store.tables.create(id_, Campaign(STATE, journal, images), 0)
    with store.database.engine.begin() as connection:
        connection.execute(text("DELETE FROM tables WHERE id != 'kept'"))
    await store.close()
    with Server(tmp_path, database=database_url):
        store = Store(open_database(database_url, "inspect"))
        eventually(lambda: owners(store.database) == {"kept"}, "the sweep")
        assert (await store.load("kept")).sequence == len(JOURNAL)
        await store.close()


@pytest.mark.parametrize("swept_anyway", [False, True])
async def test_a_sweep_leaves_an_import_alone_or_else_the_import_fails_whole(store, database_url, swept_anyway):
    halfway, resume = threading.Event(), threading.Event()

    def slowly():
        yield from JOURNAL
        halfway.set()
        resume.wait(60)

    other = Store(open_database(database_url)) if store.database.shared else store
    importing = asyncio.create_task(store.tables.create("new", Campaign(STATE, slowly(), IMAGES), 0))
    await asyncio.to_thread(halfway.wait, 60)
    assert (await other.tables.sweep(), owners(store.database)) == ([], {"new"})
    if swept_anyway:
        await other.tables.delete("new")
    resume.set()
    (outcome,) = await asyncio.gather(importing, return_exceptions=True)
    assert isinstance(outcome, Refused) == swept_anyway
    assert (await store.head("new"), owners(store.database)) == ((None, set()) if swept_anyway else (450, {"new"}))
    if other is not store:
        await other.close()


async def test_the_folder_of_a_killed_upload_goes_and_that_of_a_running_one_stays(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    await asyncio.to_thread(subprocess.run, [sys.executable, "-c", KILLED_UPLOAD], check=True)
    async with upload_folders.new_folder() as running:
        assert len(list(tmp_path.iterdir())) == 2
        upload_folders.sweep()
        assert list(tmp_path.iterdir()) == [running]
    assert list(tmp_path.iterdir()) == []

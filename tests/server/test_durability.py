"""What is in the SQLite file that an operator would copy."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing

import pytest

from energy_protocol.routes import NewTable
from energy_table.storage import backups, writer
from energy_table.storage.connecting import open_database
from energy_table.storage.store import Store
from energy_table.tables.registry import TableRegistry
from tests.process import eventually
from tests.remote import Remote


def copy_holds(database, words):
    """Only the main file is copied. A copy that is made during a checkpoint may be torn."""
    copy = shutil.copyfile(database, database.with_name(f"copy-{os.urandom(4).hex()}.db"))
    with closing(sqlite3.connect(copy)) as connection:
        try:
            return bool(connection.execute("SELECT 1 FROM commits WHERE command LIKE ?", [f"%{words}%"]).fetchall())
        except sqlite3.DatabaseError:
            return False


def test_the_main_file_is_whole_once_play_is_quiet_and_after_each_ordinary_stop(own_server):
    table = Remote(own_server)
    table.do("say", text="A pause")
    eventually(lambda: copy_holds(own_server.database, "A pause"), "a checkpoint")
    for stop in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        if own_server.process.poll() is not None:
            own_server.start()
        # While another program has the file open, SQLite makes no checkpoint of its own on closing.
        with closing(sqlite3.connect(own_server.database)) as other:
            other.execute("SELECT * FROM tables").fetchall()
            table.do("say", text=stop.name)
            own_server.process.send_signal(stop)
            own_server.process.wait()
            assert copy_holds(own_server.database, stop.name)


async def test_restore_takes_the_wal_file_along_and_leaves_both_as_they_were(tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "CHECKPOINT_SECONDS", 3600)
    registry = TableRegistry(Store(open_database(f"sqlite:///{tmp_path}/live/tables.db")))
    table = (await registry.create(NewTable(name="Last night")))["table"]
    copied = shutil.copytree(tmp_path / "live", tmp_path / "copied")
    await registry.close()
    before = {file: file.read_bytes() for file in copied.iterdir()}
    assert b"Last night" not in before[copied / "tables.db"]
    database = open_database(f"sqlite:///{tmp_path}/new.db", "restore")
    with closing(database), backups.opened(copied / "tables.db", "the copy") as backup:
        assert backups.restore(database, backup) == [table]
    assert {file: file.read_bytes() for file in copied.iterdir()} == before


def test_a_checkpoint_gives_way_to_a_reader_and_says_so(tmp_path):
    with closing(open_database(f"sqlite:///{tmp_path}/tables.db")) as database:
        with closing(sqlite3.connect(database.path, isolation_level=None)) as reader:
            reader.execute("BEGIN").execute("SELECT * FROM tables").fetchall()
            with database.engine.begin() as connection:
                connection.exec_driver_sql("INSERT INTO tables VALUES ('id', 0, 1, 0, '{}')")
            assert not database.checkpoint()
        assert database.checkpoint()


@pytest.mark.parametrize(("pragma", "value"), [("fullfsync", 1), ("synchronous", 2)])
def test_a_commit_reaches_the_drive_itself(tmp_path, pragma, value):
    with closing(open_database(f"sqlite:///{tmp_path}/tables.db")) as database, database.engine.connect() as connection:
        assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value

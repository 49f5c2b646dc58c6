import sqlite3

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import OperationalError
from sqlmodel import SQLModel

from energy_protocol.routes import NewTable
from energy_table.rules import engine
from energy_table.storage.database import Database, DatabaseError
from energy_table.storage.store import SNAPSHOT_EVERY
from energy_table.tables.hall import Hall
from energy_table.tables.listeners import MAX_BACKLOG, Listener
from tests.properties.simulation import GM, Simulation

RENAME = {"id": "rename", "type": "change_settings", "name": "Renamed"}


def test_the_migrations_build_the_schema(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/new folder/tables.db")
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []
    database.close()


def test_a_database_that_cannot_be_used_says_why(tmp_path):
    url = f"sqlite:///{tmp_path}/tables.db"
    first = Database(url)
    with pytest.raises(DatabaseError, match="already using"):
        Database(url)
    first.close()
    with sqlite3.connect(tmp_path / "tables.db") as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseError, match="newer Energy Table"):
        Database(url)
    (tmp_path / "notes.txt").write_text("Not a database, though long enough to be read as one. " * 9)
    with pytest.raises(DatabaseError, match="not a database"):
        Database(f"sqlite:///{tmp_path}/notes.txt")
    with pytest.raises(DatabaseError, match="sqlite:///FILE"):
        Database("tables.db")


async def test_a_table_loads_and_undoes_across_a_snapshot(store):
    table = await Simulation.open(store)
    await table.do("start_encounter", combatants=[])
    for number in range(SNAPSHOT_EVERY):
        await table.do("change_settings", name=f"Name {number}")
        assert (await store.load(table.table.id)).state == table.table.state
    await table.do("undo")
    assert (table.table.state.encounter, table.table.state.table.name) == (None, f"Name {SNAPSHOT_EVERY - 1}")


@pytest.mark.parametrize("reached_the_disk", [False, True])
async def test_a_failed_write_is_answered_by_what_the_disk_holds_and_sending_it_again_does_it_once(
    store, monkeypatch, reached_the_disk
):
    table, append = await Simulation.open(store), store.append
    sequence = (await store.load(table.table.id)).sequence

    async def failing(commit, state):
        if reached_the_disk:
            await append(commit, state)
        raise OperationalError("INSERT", None, OSError("disk I/O error"))

    with monkeypatch.context() as patch:
        patch.setattr(store, "append", failing)
        answer = await table.send(GM, RENAME)
    heard = table.clients["one"].view["table"]["name"]
    assert (answer.get("code"), heard) == ((None, "Renamed") if reached_the_disk else ("unavailable", "Test"))
    assert (await table.send(GM, RENAME))["type"] == "accepted"
    assert table.clients["one"].view["table"]["name"] == "Renamed"
    assert (await store.load(table.table.id)).sequence == sequence + 1


async def test_a_bug_in_a_rule_costs_one_command(store, monkeypatch):
    table = await Simulation.open(store)
    before = table.table.state
    with monkeypatch.context() as patch:
        patch.setattr(engine, "follow_rule", lambda *_: 1 / 0)
        assert (await table.send(GM, RENAME))["details"]["reason"] == "server_fault"
    assert table.table.state is before
    assert (await table.send(GM, RENAME))["type"] == "accepted"


async def test_an_idle_table_leaves_memory_and_a_watched_one_stays(store):
    hall = Hall(store)
    idle, watched = [await hall.open((await hall.create(NewTable(name=name)))["table"]) for name in ("Idle", "Watched")]
    watched.listeners.add(Listener(None), watched.views, 0)
    hall.forget_idle(0)
    assert await hall.open(watched.id) is watched
    reopened = await hall.open(idle.id)
    assert reopened is not idle
    assert reopened.state == idle.state


async def test_a_reader_that_falls_behind_is_dropped():
    listener = Listener(None)
    for _ in range(MAX_BACKLOG + 1):
        listener.send({"type": "pong"})
    assert await listener.next_text() is None

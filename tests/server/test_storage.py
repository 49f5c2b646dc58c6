import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import OperationalError
from sqlmodel import SQLModel

from energy_protocol.commands.table import ChangeSettings
from energy_protocol.refusals import Refused
from energy_protocol.routes import NewTable
from energy_table.rules import engine
from energy_table.storage import backups, database
from energy_table.storage.connecting import open_database
from energy_table.storage.database import DatabaseError
from energy_table.storage.store import SNAPSHOT_EVERY, Store
from energy_table.tables import live
from energy_table.tables.listeners import Listener
from energy_table.tables.live import MAX_BEHIND
from energy_table.tables.registry import TableRegistry
from tests.files import exported, imported
from tests.properties.simulation import GM, Client, Simulation

RENAME = {"id": "rename", "type": "change_settings", "name": "Renamed"}


@pytest.fixture
async def store(database_url):
    opened = Store(open_database(database_url))
    yield opened
    await opened.close()


def test_the_migrations_build_the_schema(database_url):
    with closing(open_database(database_url)) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


def test_a_database_newer_than_the_code_is_refused(database_url):
    with closing(open_database(database_url)) as database, database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseError, match="newer Energy Table"):
        open_database(database_url)


def test_a_database_that_cannot_be_used_says_why(tmp_path, postgres):
    url = f"sqlite:///{tmp_path}/new folder/tables.db"
    with closing(open_database(url)), pytest.raises(DatabaseError, match="already using"):
        open_database(url)
    (tmp_path / "notes.txt").write_text("Not a database, though long enough to be read as one. " * 9)
    with pytest.raises(DatabaseError, match="not a database"):
        open_database(f"sqlite:///{tmp_path}/notes.txt")
    with pytest.raises(DatabaseError, match="sqlite:///FILE"):
        open_database("tables.db")
    with pytest.raises(DatabaseError, match="does not exist") as refused:
        open_database(postgres.url("nowhere").replace("table@", "table:hunter2@"))
    assert "hunter2" not in str(refused.value)


def test_a_backup_is_made_before_a_migration(tmp_path, monkeypatch):
    url = f"sqlite:///{tmp_path}/tables.db"
    open_database(url).close()
    later = shutil.copytree(database.migrations_folder(), tmp_path / "migrations")
    (later / "versions/next.py").write_text(
        "from alembic import op\nrevision, down_revision = 'next', '0002'\ndef upgrade(): op.drop_table('images')"
    )
    monkeypatch.setattr(database, "migrations_folder", lambda: later)
    open_database(url).close()
    (backup,) = (tmp_path / "tables-backups").glob("before-upgrade-from-0002-*.db")
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("SELECT count(*) FROM images").fetchone() == (0,)


async def test_daily_backups_rotate(tmp_path):
    opened = open_database(f"sqlite:///{tmp_path}/tables.db")
    registry = TableRegistry(Store(opened))
    assert backups.rotate(opened, 2) is None
    await registry.create(NewTable(name="Kept"))
    opened.backups.mkdir()
    for day in (1, 2):
        (old := opened.backups / f"daily-2020-01-0{day}.db").touch()
        os.utime(old, (0, 0))
    made = backups.rotate(opened, 2)
    assert backups.rotate(opened, 2) is None
    assert sorted(opened.backups.iterdir()) == [old, made]
    await registry.close()


@pytest.mark.parametrize("behind", [1, MAX_BEHIND + 1])
async def test_a_table_that_lost_a_race_catches_up_and_tries_again(store, behind):
    table = await Simulation.open(store)
    rival = await TableRegistry(store).read(table.table.id)
    for number in range(behind):
        await rival.submit_or_raise(ChangeSettings(type="change_settings", name=f"Name {number}"))
    await table.do("start_encounter", combatants=[])
    assert table.table.state == (await store.load(table.table.id)).state
    assert table.clients["one"].view["table"]["name"] == f"Name {behind - 1}"
    assert table.clients["one"].view["encounter"]["round"] == 1


async def test_a_full_table_refuses_commands_and_still_exports(store, monkeypatch):
    table = await Simulation.open(store)
    monkeypatch.setattr(live, "MAX_TABLE_MEGABYTES", 0)
    assert (await table.send(GM, RENAME))["details"]["reason"] == "table_full"
    assert len(imported(await exported(table.table)).journal) == 2


async def test_a_table_holds_only_so_many_images(store, monkeypatch):
    monkeypatch.setattr("energy_table.storage.limits.MAX_IMAGE_MEGABYTES", 1)
    await store.images.add("t", {"first": bytes(600_000)}, "s", 0, ())
    with pytest.raises(Refused, match="1 MB of images"):
        await store.images.add("t", {"second": bytes(600_000)}, "s", 0, ())


async def test_a_table_loads_and_undoes_across_a_snapshot(store):
    table = await Simulation.open(store)
    await table.do("start_encounter", combatants=[])
    for number in range(SNAPSHOT_EVERY):
        await table.do("change_settings", name=f"Name {number}")
        assert number % 20 or (await store.load(table.table.id)).state == table.table.state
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
    registry = TableRegistry(store)
    idle, watched = [
        await registry.open((await registry.create(NewTable(name=name)))["table"]) for name in ("Idle", "Watched")
    ]
    watched.listeners.add(Listener(Client(), None), watched.views, 0)
    registry.forget_idle(0)
    assert await registry.open(watched.id) is watched
    reopened = await registry.open(idle.id)
    assert reopened is not idle
    assert reopened.state == idle.state


async def test_an_unused_image_is_kept_for_undo_until_its_room_is_needed(store, monkeypatch):
    monkeypatch.setattr("energy_table.storage.limits.MAX_IMAGE_MEGABYTES", 1)
    week, names = 7 * 24 * 3600, ("shown", "oldest", "old", "new", "newest")

    async def add(name, time, size=250_000):
        await store.images.add("t", {name: bytes(size)}, "s", time, {"shown"})
        return [each for each in names if await store.images.webp("t", each)]

    for time, name in enumerate(names[:3]):
        await add(name, time)
    assert await add("new", week) == ["shown", "oldest", "old", "new"]
    with pytest.raises(Refused, match="1 MB of images"):
        await add("newest", week, 600_000)
    assert await add("newest", week) == ["shown", "old", "new", "newest"]

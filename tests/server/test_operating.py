"""What an operator does: the command line beside a running server, logs, metrics, and a clean stop."""

import asyncio
import errno
import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import httpx
import pytest

from energy_table.storage import backups
from energy_table.storage.database import DatabaseError
from tests.pictures import picture
from tests.process import Server, free_port, run_cli
from tests.remote import Remote

RELEASED = Path(__file__).parents[1] / "released"


def dumped(file):
    with closing(sqlite3.connect(file)) as connection:
        return list(connection.iterdump())


async def test_tables_gm_link_and_backup_beside_a_running_server_then_restore(tmp_path, database_url, dial):
    database, backup = f"--database={database_url}", tmp_path / "backup.db"
    with Server(tmp_path, database=database_url) as server:
        table = Remote(server)
        table.hero("Volta", (5, 4, 5))
        image = table.request("POST", "images?purpose=background", content=picture(8, 8)).json()["image"]
        table.do("set_background", image=image)
        assert run_cli("tables", database).stdout.split("\t")[::3] == [table.table, "Pier 9\n"]

        # A socket whose event loop is blocked answers no ping, and the server would close it.
        wire, public = await dial(table, table.gm), "--public-url=https://example.org/jdr/"
        link = (await asyncio.to_thread(run_cli, "gm-link", table.table, database, public)).stdout.strip()
        assert link.startswith(f"https://example.org/jdr/#/t/{table.table}/seat/")
        assert (await wire.ask({"id": "a", "type": "say", "text": "Still mine"}))["type"] == "accepted"
        assert table.view({"token": link.rpartition("/")[2]})["you"]["role"] == "gm"
        assert "not on port 8000, give its --port" in run_cli("gm-link", table.table, database).stderr
        assert "no such table" in run_cli("gm-link", "nothing", database).stderr

        assert run_cli("backup", backup, database).returncode == 0
        assert "already exists" in run_cli("backup", backup, database).stderr
        before, later = (table.view(), table.get("journal")), Remote(server)
        table.do("change_settings", name="A mistake")
        assert "stop it first" in run_cli("restore", backup, database).stderr
        wire = await dial(table, table.gm)
        server.process.terminate()
        server.process.wait()
        assert await wire.closing_code() == 1012

        assert "is not a backup" in run_cli("restore", server.log, database).stderr
        assert run_cli("restore", backup, database).stdout == "Restored 1 table.\n"
        server.start()
        assert (table.view(), table.get("journal")) == before
        assert table.request("GET", f"images/{image}").is_success
        assert later.view()["table"]["name"] == "Pier 9"


def test_a_database_of_an_older_release_is_backed_up_as_it_is(tmp_path):
    old, backup = tmp_path / "old.db", tmp_path / "backup.db"
    old.write_bytes(gzip.decompress((RELEASED / "0.1.0" / "tables.db.gz").read_bytes()))
    before = dumped(old)
    run_cli("backup", backup, f"--database=sqlite:///{old}").check_returncode()
    assert dumped(old) == dumped(backup) == before


def test_another_program_s_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(other := tmp_path / "other.db")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    before = dumped(other)
    assert "not an Energy Table database" in run_cli("tables", f"--database=sqlite:///{other}").stderr
    assert dumped(other) == before


def test_a_damaged_database_says_what_to_do_and_a_bad_backup_makes_no_database(tmp_path):
    old, damaged = tmp_path / "old.db", tmp_path / "tables.db"
    old.write_bytes(gzip.decompress((RELEASED / "0.1.0" / "tables.db.gz").read_bytes()))
    damaged.write_bytes(old.read_bytes()[:5000])
    assert "move it and tables.db-wal elsewhere" in run_cli("restore", old, f"--database=sqlite:///{damaged}").stderr
    assert "is damaged" in run_cli("restore", damaged, f"--database=sqlite:///{tmp_path}/new/typo.db").stderr
    assert not (tmp_path / "new").exists()


def test_a_command_on_no_database_makes_none(tmp_path):
    ran = run_cli("tables", f"--database=sqlite:///{tmp_path}/typo.db")
    assert (ran.returncode, "no database at" in ran.stderr, list(tmp_path.iterdir())) == (1, True, [])


@pytest.mark.parametrize(
    ("damage", "reason"),
    [("snapshot = '{\"table\": 7'", "damaged"), ("snapshot = '[]'", "damaged"), ("format = 99", "newer_table")],
)
async def test_one_damaged_table_does_not_stop_the_others(own_server, dial, damage, reason):
    broken, sound = Remote(own_server), Remote(own_server)
    own_server.kill()
    with closing(sqlite3.connect(own_server.database)) as connection, connection:
        connection.execute(f"UPDATE tables SET {damage} WHERE id = ?", [broken.table])
    own_server.start()
    assert broken.request("GET", "view").json()["details"]["reason"] == reason
    wire = await dial(broken)
    await wire.socket.send(json.dumps({"type": "hello", "token": broken.gm["token"]}))
    assert await wire.closing_code() == 1013
    sound.do("say", text="Still here")


def test_metrics_have_their_own_port_and_logs_are_json_without_secrets(tmp_path):
    port = free_port()
    with Server(tmp_path, metrics_port=port, log_level="info") as server:
        table = Remote(server)
        table.do("say", text="A secret plan")
        assert table.http.get("/metrics").status_code == 404
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        assert 'energy_table_commands_total{outcome="accepted"} 1.0' in metrics
        server.process.terminate()
        server.process.wait()
    text = server.log.read_text()
    logs = [json.loads(line) for line in text.splitlines() if line.startswith("{")]
    assert [line["message"] for line in logs if line["message"] != "backed up"] == [
        "started",
        "table created",
        "stopped",
    ]
    assert not any(secret in text for secret in ("secret plan", table.gm["token"], table.gm["invite"]))


def test_a_failed_backup_of_postgresql_names_the_file_and_the_cause(tmp_path):
    database = Mock(**{"engine.connect.side_effect": OSError(errno.ENOSPC, "No space left on device")})
    with pytest.raises(DatabaseError, match=r"Cannot write the backup .*friday\.db: No space left"):
        backups.back_up(database, tmp_path / "friday.db")

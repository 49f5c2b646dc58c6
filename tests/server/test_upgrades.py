"""A made-up format 0 spells three fields differently, and every reader of stored JSON must upgrade it."""

import json

import pytest
from sqlalchemy import text

from energy_protocol.encoding import to_json
from energy_protocol.refusals import Refused
from energy_table.storage import formats
from energy_table.storage.connecting import open_database
from energy_table.storage.store import Store
from energy_table.studies import replay
from energy_table.tables import journal
from energy_table.tables.listeners import Listener
from energy_table.tables.registry import TableRegistry
from tests.files import exported, imported
from tests.properties.simulation import GM, Client, Simulation
from tests.sheets import sheet

SPELLINGS = {'"name":': '"nom":', '"vigour":': '"vigueur":', '"combatants":': '"combattants":'}
COLUMNS = {"tables": ["snapshot"], "commits": ["changes", "result", "gm_events", "player_events", "opening"]}


def upgrade(value):
    written = json.dumps(value)
    for new, old in SPELLINGS.items():
        written = written.replace(old, new)
    return json.loads(written)


@pytest.fixture(autouse=True)
def format_0(monkeypatch):
    monkeypatch.setitem(formats.UPGRADES, 0, dict.fromkeys(("state", "changes", "events", "result"), upgrade))


@pytest.fixture
async def store(tmp_path):
    opened = Store(open_database(f"sqlite:///{tmp_path}/tables.db"))
    yield opened
    await opened.close()


def rewrite_in_format_0(store):
    with store.database.engine.begin() as connection:
        for table, columns in COLUMNS.items():
            for column in columns:
                statement = text(f"UPDATE {table} SET format = 0, {column} = replace({column}, :new, :old)")
                connection.execute(statement, [{"new": new, "old": old} for new, old in SPELLINGS.items()])


async def hurt(played, vigour):
    await played.do("adjust", combatant=next(iter(played.table.state.combatants)), vigour=vigour)


@pytest.fixture
async def played(store):
    played = await Simulation.open(store)
    played.robot = (await played.do("add_character", sheet=sheet("Robot", (3, 3, 9))))["character"]
    await played.do("start_encounter", combatants=[{"character": played.robot, "visibility": "revealed"}])
    await hurt(played, 5)
    return played


async def load(played):
    return await played.store.load(played.table.id)


async def read_the_journal(played):
    table = played.table
    return [await journal.page(table.store, table.id, table.state, s, None, 99) for s in table.state.seats.values()]


async def export(played):
    return await exported(played.table)


async def replay_the_fight(played):
    (opening,) = (await played.store.timeline(played.table.id)).openings
    commits = await played.store.commits_between(played.table.id, opening.sequence - 1, played.table.sequence)
    return replay.from_commits(to_json([(tuple(commit), True) for commit in commits]), "gm", GM)


@pytest.mark.parametrize("read", [load, read_the_journal, export, replay_the_fight])
async def test_an_old_table_reads_as_a_new_one(played, read):
    expected = await read(played)
    rewrite_in_format_0(played.store)
    assert await read(played) == expected


@pytest.mark.parametrize("command", ["undo", "rewind"])
async def test_an_old_commit_is_taken_back(played, command):
    expected, entry = played.table.state.combatants, (await read_the_journal(played))[0]["entries"][-1]["id"]
    await hurt(played, 2)
    rewrite_in_format_0(played.store)
    await played.do(command, **({"entry": entry} if command == "rewind" else {}))
    assert played.table.state.combatants == expected


async def test_a_server_catches_up_on_old_commits(played):
    behind, client = await TableRegistry(played.store).read(played.table.id), Client()
    behind.listeners.add(Listener(client, GM), behind.views, 0)
    await hurt(played, 2)
    rewrite_in_format_0(played.store)
    await behind.catch_up()
    behind.close()
    assert behind.state == played.table.state
    assert json.loads(client.heard[-1])["events"] == json.loads(played.clients[GM].heard[-1])["events"]


async def test_a_repeated_command_gets_its_old_result(played):
    command = {"id": "once", "type": "add_combatant", "character": played.robot}
    first = await played.send(GM, command)
    rewrite_in_format_0(played.store)
    assert first["result"]["combatants"]
    assert await played.send(GM, command) == first


async def old_file(played):
    written = (await export(played)).decode().replace(f'"format":{formats.FORMAT}', '"format":0')
    for new, old in SPELLINGS.items():
        written = written.replace(new, old)
    return written


async def test_an_old_campaign_file_imports(played):
    assert imported((await old_file(played)).encode()) == imported(await export(played))


async def test_an_old_file_that_breaks_its_upgrade_is_refused(played):
    formats.UPGRADES[0]["state"] = lambda state: state["no such part"]
    with pytest.raises(Refused, match=r"field state .* format 0"):
        imported((await old_file(played)).encode())


async def test_a_newer_table_is_refused(played):
    with played.store.database.engine.begin() as connection:
        connection.execute(text("UPDATE commits SET format = 99 WHERE opening IS NOT NULL"))
    with pytest.raises(Refused, match="newer Energy Table"):
        await load(played)

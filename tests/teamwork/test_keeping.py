"""Drafts outlast their server and reach the others, with few writes and no commit."""

import asyncio
import gc

import pytest
from sqlalchemy import BindParameter, update
from sqlalchemy.exc import OperationalError

from energy_protocol.commands.teamwork import MAX_GM_DRAFTS
from energy_table.storage.connecting import open_database
from energy_table.storage.schema import DraftsRow
from energy_table.storage.store import Store
from energy_table.tables import live, team_drafts
from energy_table.tables.listeners import Listener
from energy_table.tables.registry import TableRegistry
from energy_table.teamwork import pricing
from tests.files import exported
from tests.process import Server
from tests.properties.simulation import Client, Simulation, StillTable
from tests.remote import Remote
from tests.sheets import sheet


class Duel(Simulation):
    """It is the turn of the hero of the seat "one"."""

    @classmethod
    async def begin(cls, store):
        self = await cls.open(store)
        hero = await self.do("add_character", sheet=sheet("Volta", (9, 4, 5), {"ray": "off_d"}), seat="one")
        foe = await self.do("add_character", sheet=sheet("Robot", (1, 1, 9)))
        self.hero, self.foe = (await self.do("start_encounter", combatants=[hero, foe]))["combatants"]
        self.guard = {"type": "guard", "actor": self.hero, "tokens": 1}
        self.shot = {"type": "attack", "actor": self.hero, "target": self.foe, "power": "ray", "tokens": 2}
        return self

    async def intend(self, *commands, **fields):
        await self.do("intend", "one", actor=self.hero, commands=commands, **fields)

    def verbs(self, table=None):
        view = (table or self.table).view_of("two")
        return [each.type for each in view["intentions"].get(self.hero, {}).get("commands", ())]

    async def reopened(self):
        table = await TableRegistry(self.store).open(self.table.id)
        table.close()
        return table

    async def elsewhere(self):
        return StillTable(self.table.id, await self.store.load(self.table.id), self.store, self.table.sources)


@pytest.fixture
async def duel(store):
    return await Duel.begin(store)


@pytest.fixture
def writes(store, monkeypatch):
    """This queue gets each write of drafts, once it is over. They are due at once."""
    made, put = asyncio.Queue(), store.drafts.put

    async def noted(*arguments):
        await put(*arguments)
        made.put_nowait(arguments)

    monkeypatch.setattr(store.drafts, "put", noted)
    monkeypatch.setattr(team_drafts, "WRITE_AFTER_SECONDS", 0)
    return made


async def test_many_taps_are_one_write_and_leave_no_other_trace(duel, store, writes):
    before = await store.head(duel.table.id)
    for tokens in range(1, 9):
        await duel.intend(duel.guard, duel.shot | {"tokens": tokens})
        duel.table.drafts.write_soon()
    await writes.get()
    await duel.do("undo")
    await duel.table.drafts.write()
    assert writes.get_nowait() == (duel.table.id, None)
    assert writes.empty()
    assert await store.head(duel.table.id) == before + 1


async def test_writing_drafts_leaves_no_statement_for_the_collector(duel):
    """The server freezes what it has no time to examine, so a cycle in every turn would grow its memory."""

    async def parameters_after_a_write(tokens):
        await duel.intend(duel.shot | {"tokens": tokens})
        await duel.table.drafts.write()
        return sum(type(each) is BindParameter for each in gc.get_objects())

    gc.disable()
    try:
        assert await parameters_after_a_write(1) == await parameters_after_a_write(2)
    finally:
        gc.enable()


async def test_a_draft_is_in_no_export_and_goes_with_its_table(duel, store):
    before = await exported(duel.table)
    await duel.intend(duel.shot)
    await duel.table.drafts.write()
    assert await exported(duel.table) == before
    await store.tables.delete(duel.table.id)
    await duel.intend(duel.guard)
    await duel.table.drafts.write()
    assert await store.drafts.get(duel.table.id) is None


async def test_what_was_played_since_the_last_write_is_not_read_back(duel):
    await duel.intend(duel.guard, duel.shot)
    await duel.table.drafts.write()
    assert (await duel.reopened()).view_of("one") == duel.table.view_of("one")
    await duel.send("one", duel.guard)
    assert duel.verbs(await duel.reopened()) == ["attack"]
    await duel.do("end_turn", actor=duel.hero)
    assert duel.verbs(await duel.reopened()) == []


async def test_an_intend_that_is_sent_again_does_nothing_even_after_a_restart(duel):
    await duel.intend(duel.guard, id="first")
    await duel.intend(duel.guard, duel.shot, id="second")
    await duel.send("one", duel.guard)
    await duel.table.drafts.write()
    for table in (duel.table, await duel.reopened()):
        duel.table = table
        await duel.intend(duel.guard, duel.shot, id="second")
        await duel.intend(duel.guard, id="first")
        assert duel.verbs() == ["attack"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: {"records": text[:-9]},
        lambda text: {"records": text.replace('"attack"', '"dance"')},
        lambda text: {"records": text.replace('"sequence":', '"sequence":99')},
        lambda _: {"format": 0},
    ],
)
async def test_damaged_or_outdated_drafts_cost_nothing_else(duel, store, damage):
    await duel.intend(duel.shot)
    await duel.table.drafts.write()
    values = damage(await store.drafts.get(duel.table.id))
    await store._writer.execute(update(DraftsRow).where(DraftsRow.table_id == duel.table.id).values(values))
    duel.table = await duel.reopened()
    assert duel.verbs() == []
    await duel.intend(duel.guard)
    assert duel.verbs() == ["guard"]


async def test_a_failed_write_is_tried_again_and_the_table_stays_in_memory_meanwhile(duel, store, writes, monkeypatch):
    registry, failed, put = TableRegistry(store), asyncio.Event(), store.drafts.put

    async def failing(*_):
        failed.set()
        raise OperationalError("", None, OSError("disk full"))

    monkeypatch.setattr(store.drafts, "put", failing)
    duel.table = await registry.open(duel.table.id)
    await duel.intend(duel.guard, duel.shot)
    await failed.wait()
    await duel.do("guard", "one", actor=duel.hero, tokens=1)
    registry.forget_idle(0)
    assert await registry.open(duel.table.id) is duel.table
    monkeypatch.setattr(store.drafts, "put", put)
    await writes.get()
    registry.forget_idle(0)
    again = await registry.open(duel.table.id)
    assert again is not duel.table
    assert duel.verbs(again) == ["attack"]


async def test_a_pause_and_a_shutdown_write_at_once(database_url, monkeypatch):
    monkeypatch.setattr(team_drafts, "WRITE_AFTER_SECONDS", 3600)
    registry = TableRegistry(Store(open_database(database_url)))
    duel = await Duel.begin(registry.store)
    duel.table = await registry.open(duel.table.id)
    await duel.intend(duel.guard)
    async with registry.paused():
        assert duel.verbs(await duel.reopened()) == ["guard"]
    duel.table = await registry.open(duel.table.id)
    await duel.intend(duel.shot)
    await registry.close()
    duel.store = Store(open_database(database_url))
    assert duel.verbs(await duel.reopened()) == ["attack"]
    await duel.store.close()


async def test_a_fault_in_pricing_costs_the_drafts_and_not_the_command(duel, monkeypatch, caplog):
    await duel.intend(duel.shot)
    monkeypatch.setattr(pricing, "walked", lambda *_: 1 / 0)
    await duel.do("adjust", combatant=duel.hero, vigour=3)
    assert duel.verbs() == []
    assert (await duel.reopened()).state == duel.table.state
    assert "could not be priced" in caplog.text
    caplog.clear()


async def test_another_server_may_hear_of_drafts_early_late_twice_or_out_of_order(duel):
    early, late, client = await duel.elsewhere(), await duel.elsewhere(), Client()
    early.listeners.add(Listener(client, "two"), early.views, 0)
    await duel.intend(duel.shot)
    first = duel.table.drafts.records()
    await duel.do("adjust", combatant=duel.foe, vigour=3)
    duel.now -= 60
    await duel.intend(duel.guard, duel.shot)
    second = duel.table.drafts.records()
    for records in (second, first):
        await early.merge_drafts(records)
        assert client.view == duel.clients["two"].view
    await duel.send("one", duel.guard)
    for table in (early, late):
        await table.catch_up()
        await table.merge_drafts(second)
        assert table.view_of("two") == duel.table.view_of("two")
        table.close()
    assert duel.verbs() == ["attack"]


async def test_drafts_follow_a_table_that_reloads_because_it_is_far_behind(duel, monkeypatch):
    monkeypatch.setattr(live, "MAX_BEHIND", 0)
    await duel.intend(duel.guard, duel.shot)
    behind = await duel.elsewhere()
    await behind.merge_drafts(duel.table.drafts.records())
    await duel.send("one", duel.guard)
    await behind.catch_up()
    behind.close()
    assert duel.verbs(behind) == ["attack"]


async def test_the_gm_and_the_players_each_have_room_for_so_many_drafts(duel):
    robot = duel.table.state.combatants[duel.foe].character
    await duel.do("add_combatant", character=robot, count=MAX_GM_DRAFTS, visibility="hidden")
    foes = [id_ for id_ in duel.table.state.combatants if id_ != duel.hero]

    async def strike(actor):
        step = {"type": "attack", "actor": actor, "target": duel.hero, "tokens": 1}
        return (await duel.send("gm", {"type": "intend", "actor": actor, "commands": [step]})).get("code")

    assert [await strike(each) for each in (*foes, foes[0])] == [None] * MAX_GM_DRAFTS + ["limit_reached", None]
    await duel.intend(duel.shot)


def fight_on(server):
    table = Remote(server)
    table.hero("Volta", (9, 4, 5))
    table.hero("Menhir", (5, 4, 5))
    table.start()
    return table


def guard(table, name, tokens):
    actor = table.ids[name]
    return {"actor": actor, "commands": [{"type": "guard", "actor": actor, "tokens": tokens}]}


async def until_drafted(wire, draft):
    def shown():
        commands = wire.view["intentions"].get(draft["actor"], {}).get("commands", ())
        return [{name: each.get(name) for step in draft["commands"] for name in step} for each in commands]

    while shown() != draft["commands"]:
        await wire.until("update")


async def test_the_longest_draft_reaches_a_server_that_has_the_table_or_opens_it_later(pair, dial):
    table = fight_on(pair[0])
    volta, seat = table.ids["Volta"], table.seats["Volta"]
    for tokens in range(team_drafts.REMEMBERED_IDS):
        table.do("intend", seat, **guard(table, "Volta", tokens))
    wire = await dial(table, table.seats["Menhir"], pair[1])
    await until_drafted(wire, guard(table, "Volta", tokens))

    step = {"type": "free_action", "actor": volta, "tokens": 1, "name": "\N{OCTOPUS}" * 60}
    drafts = [{"actor": volta, "commands": [step | {"targets": [volta] * n}] * 8} for n in range(12, 0, -1)]
    longest = next(each for each in drafts if table.send("intend", seat, **each)["type"] == "accepted")
    assert table.send("intend", seat, **drafts[0])["details"]["reason"] == "draft_too_long"
    await until_drafted(wire, longest)
    table.do("intend", seat, actor=volta, commands=[])
    await until_drafted(wire, {"actor": volta, "commands": []})


async def test_drafts_set_while_two_servers_cannot_hear_each_other_reach_both(postgres, tmp_path, dial):
    url = postgres.new_database()
    name = url.rpartition("/")[2]
    with Server(tmp_path, database=url) as one, Server(tmp_path, database=url) as other:
        table = fight_on(one)
        wires = {"Volta": await dial(table, table.seats["Volta"])}
        wires["Menhir"] = await dial(table, table.seats["Menhir"], other)
        postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        postgres.execute(f"SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = '{name}'")
        for hero, wire in wires.items():
            assert (await wire.ask({"id": "a", "type": "intend"} | guard(table, hero, 2)))["type"] == "accepted"
            assert len(wire.view["intentions"]) == 1
        postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        for wire in wires.values():
            for hero in wires:
                await until_drafted(wire, guard(table, hero, 2))

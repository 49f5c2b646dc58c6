import asyncio
import json
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed

from energy_table.api import socket
from energy_table.api.authentication import Seated
from energy_table.api.rates import Rates
from energy_table.tables.listeners import Listener
from tests.properties.simulation import Simulation
from tests.remote import Remote


@pytest.mark.parametrize(("hello", "code"), [({"type": "hello", "token": "wrong"}, 4401), ({"type": "ping"}, 4400)])
async def test_a_bad_hello_closes_the_socket(server, dial, hello, code):
    with pytest.raises(ConnectionClosed) as closed:
        await (await dial(Remote(server))).ask(hello)
    assert closed.value.rcvd.code == code


async def test_a_bad_frame_is_refused_and_the_socket_goes_on(server, dial):
    table = Remote(server)
    wire = await dial(table, table.gm)
    for frame, id_ in (("{", None), (b"\xff", None), ("[]", None), ({"id": 7}, None), ({"id": "a", "type": "x"}, "a")):
        answer = await wire.ask(frame)
        assert (answer["code"], answer["id"]) == ("invalid", id_)
    assert (await wire.ask({"id": "b", "type": "say", "text": "Still here"}))["type"] == "accepted"


async def test_four_answers_in_the_same_instant_all_count_once(server, dial):
    table, names = Remote(server), list("ABCD")
    table.npc("Bomber", (9, 9, 9), shell="off_d")
    for name in names:
        table.hero(name, (5, 4, 5), veil="def")
    table.start()
    table.do("area_attack", actor=table.ids["Bomber"], power="shell", tokens=6, targets=[table.ids[n] for n in names])
    wires = [await dial(table, table.seats[name]) for name in names for _ in range(2)]  # each on two devices

    def defend(wire):
        (prompt,) = wire.view["prompts"]
        return wire.ask({"id": "d", "type": "defend", "prompt": prompt["id"], "actor": prompt["actor"], "tokens": 2})

    assert {answer["type"] for answer in await asyncio.gather(*map(defend, wires))} == {"accepted"}
    assert [(table.combatant(name)["reserve"], table.combatant(name)["vigour"]) for name in names] == [(3, 4)] * 4


async def test_nothing_hidden_reaches_a_player_through_a_round_an_undo_a_reconnection_or_the_journal(server, dial):
    table = Remote(server)
    seat = table.hero("Volta", (5, 4, 5), ray="off_d")
    table.npc("Boss", (4, 3, 87), zzdoom="off_d", zzplate="def")
    table.npc("zzsniper", (3, 3, 3), zzrifle="off_d")
    table.npc("zzreserve", (3, 3, 3))
    del table.characters["zzreserve"]
    first = await dial(table, seat)
    table.start(zzsniper={"visibility": "hidden"})
    ids = table.ids
    table.do("adjust", combatant=ids["Boss"], reserve=731, defence=2)
    table.do("attack", seat, actor=ids["Volta"], target=ids["Boss"], power="ray", tokens=5)
    table.do("defend", actor=ids["Boss"], prompt=table.prompt("Boss"), tokens=1)
    table.do("end_turn", actor=ids["Volta"])
    table.do("end_turn", actor=ids["Boss"])
    table.do("wait", actor=ids["zzsniper"])
    table.do("undo")
    table.do("guard", actor=ids["zzsniper"], tokens=1)
    table.do("end_turn", actor=ids["zzsniper"])
    table.do("remove_combatant", combatant=ids["zzsniper"])
    table.do("undo")
    await first.ask({"type": "ping"}, "pong")
    received = [*map(json.loads, first.heard + (await dial(table, seat)).heard), table.get("journal", seat)]

    def leaves(value):
        if isinstance(value, dict | list):
            inside = [*value, *value.values()] if isinstance(value, dict) else value
            return [leaf for each in inside for leaf in leaves(each)]
        return value.split("/") if isinstance(value, str) else [value]

    secrets = {"zzdoom", "zzplate", "zzsniper", "zzrifle", "zzreserve", ids["zzsniper"], table.characters["zzsniper"]}
    assert "Boss" in leaves(received)
    assert not set(leaves(received)) & (secrets | {87, 85, 731, 730})


async def test_a_kill_in_mid_interrupt_loses_nothing(own_server, dial):
    table = Remote(own_server, reaction_grace_seconds=600, grace_for_gm=True)
    table.hero("Frost", (8, 4, 5), shard="off_d")
    table.npc("Guard", (2, 2, 2))
    table.npc("Robot", (6, 3, 6), ray="off_d")
    table.hero("Volta", (5, 4, 5))
    table.start()
    ids = table.ids
    table.do("wait", actor=ids["Frost"])
    table.do("attack", actor=ids["Robot"], target=ids["Volta"], power="ray", tokens=4)
    table.do("interrupt", actor=ids["Frost"])
    attack = {"id": "mine", "actor": ids["Frost"], "target": ids["Robot"], "power": "shard", "tokens": 2}
    table.do("attack", **attack)
    before = table.view()
    own_server.kill()
    own_server.start()

    table.do("attack", **attack)
    after = (await dial(table, table.gm)).view
    assert after["encounter"].pop("grace_ends") > before["encounter"].pop("grace_ends")
    assert after == before
    table.do("undo")
    assert table.combatant("Frost")["reserve"] == 7


async def test_a_standing_order_is_undone_with_its_cause_and_a_reopened_prompt_waits_for_a_person(server, dial):
    table = Remote(server)
    table.npc("Bomber", (9, 9, 9), shell="off_d")
    table.hero("Auto", (5, 4, 5))
    table.start()
    gm = await dial(table, table.gm)
    table.do("attack", actor=table.ids["Bomber"], target=table.ids["Auto"], power="shell", tokens=2)
    table.do("adjust", combatant=table.ids["Bomber"], defence=1)
    table.do("set_orders", characters=[table.characters["Auto"]], orders={"defence": "never"})
    while "attack_resolved" not in gm.heard[-1]:
        await gm.until("update")
    table.do("undo")
    await gm.ask({"type": "ping"}, "pong")
    assert (table.combatant("Auto")["vigour"], table.combatant("Bomber")["defence"]) == (5, 0)
    assert [prompt["kind"] for prompt in table.view()["prompts"]] == ["defend"]


async def test_a_fault_in_a_preview_costs_only_that_preview(store, monkeypatch):
    game = await Simulation.open(store)
    at, client = Seated(game.table, game.table.state.seats["one"], "one"), game.clients["one"]
    monkeypatch.setattr(socket, "previewed", Mock(side_effect=ZeroDivisionError))
    frame = '{"type": "preview", "id": "p", "commands": []}'
    await socket._answer(at, Listener(client, "one"), frame, Rates(enabled=True))
    answer = json.loads(client.heard[-1])
    assert (answer["id"], answer["details"]["reason"]) == ("p", "server_fault")

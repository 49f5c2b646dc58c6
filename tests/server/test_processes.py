"""Several servers on one PostgreSQL database."""

import asyncio
import json

from tests.process import Postgres, Server, eventually
from tests.remote import Remote
from tests.sheets import sheet


async def until_online(wire, *seats):
    while (await wire.until("presence"))["online"] != sorted(seat["seat"] for seat in seats):
        pass


async def test_two_seats_on_two_servers_see_one_game_each_other_and_pings(pair, dial):
    table = Remote(pair[0])
    seat = table.hero("Volta", (5, 4, 5))
    gm, player = await dial(table, table.gm), await dial(table, seat, pair[1])
    for wire in (gm, player):
        await until_online(wire, table.gm, seat)
    await player.socket.send(json.dumps({"type": "point", "at": [1, 2]}))
    assert (await gm.until("pointed"))["at"] == [1, 2]
    await gm.ask({"id": "a", "type": "say", "text": "Hello \0"})
    assert (await player.until("update"))["events"][0]["text"] == "Hello \0"
    await player.socket.close()
    await until_online(gm, table.gm)


async def test_commands_that_race_are_each_taken_once(pair, dial):
    table = Remote(pair[0])
    wires = [await dial(table, table.gm, server) for server in pair]

    async def add_all(wire, prefix):
        add = {"type": "add_character", "sheet": sheet("Thug", (1, 1, 1))}
        ids = [id_ for number in range(20) for id_ in (f"{prefix}{number}", f"both{number}")]
        return {id_: (await wire.ask({"id": id_} | add))["result"] for id_ in ids}

    one, other = await asyncio.gather(*map(add_all, wires, "ab"))
    assert all(one[id_] == other[id_] for id_ in one.keys() & other.keys())
    for wire in wires:
        await wire.ask({"type": "ping"}, "pong")
        assert (len(wire.view["characters"]), wire.view) == (60, table.view())


async def test_a_timer_fires_once(pair, dial):
    table = Remote(pair[0], reaction_grace_seconds=0.3)
    table.hero("Frost", (8, 4, 5))
    table.npc("Robot", (6, 3, 6))
    table.start()
    wires = [await dial(table, table.gm, server) for server in pair]
    table.do("wait", actor=table.ids["Frost"])
    table.do("move", actor=table.ids["Robot"])
    for wire in wires:
        while '"moved"' not in wire.heard[-1]:
            await wire.until("update")
    table.do("end_turn", actor=table.ids["Robot"])
    assert json.dumps(table.get("journal")).count('"moved"') == 1


async def test_a_removed_seat_and_a_deleted_table_close_their_sockets_everywhere(pair, dial):
    table = Remote(pair[0])
    seats = [table.join("Tom"), table.join("Inès")]
    tom, ines = [await dial(table, seat, pair[1]) for seat in seats]
    table.do("remove_seat", seat=seats[0]["seat"])
    assert await tom.closing_code() == 4403
    table.http.delete(table.path, headers={"Authorization": f"Bearer {table.gm['token']}"}).raise_for_status()
    assert await ines.closing_code() == 4403
    assert table.http.post(f"{pair[1].url}{table.path}/door", json={"invite": "x"}).status_code == 404


async def test_play_goes_on_when_a_server_dies_and_when_postgres_restarts(tmp_path, dial):
    with Postgres() as postgres:
        url = postgres.new_database()
        with Server(tmp_path, database=url) as one, Server(tmp_path, database=url) as other:
            table = Remote(one)
            seat = table.hero("Volta", (5, 4, 5))
            gm, player = await dial(table, table.gm), await dial(table, seat, other)
            await until_online(gm, table.gm, seat)

            postgres.crash()
            rename = {"id": "rename", "name": "Renamed"}
            assert table.send("change_settings", **rename)["code"] == "unavailable"
            postgres.start()
            eventually(lambda: table.send("change_settings", **rename)["type"] == "accepted")
            await player.until("update")
            assert player.view["table"]["name"] == "Renamed"
            while len(json.loads(next(f for f in reversed(gm.heard) if "presence" in f))["online"]) < 2:
                await gm.until("presence")

            other.kill()
            await until_online(gm, table.gm)
            assert (await dial(table, seat)).view == player.view

"""A turn's prices go to whoever plays it and has asked for them, with the update that changes them."""

import json

from tests.prices import expanded
from tests.remote import Remote


async def priced_wire(dial, table, seat, **hello):
    wire = await dial(table)
    await wire.ask({"type": "hello", "token": seat["token"], "prices": True} | hello, "snapshot")
    return wire


async def prices_sent(wire):
    await wire.ask({"type": "ping"}, "pong")
    return [frame["prices"] for frame in map(json.loads, wire.heard) if "prices" in frame]


async def priced_attacks(wire):
    return {(command.actor, command.target) for command, _ in expanded((await prices_sent(wire))[-1])}


async def test_prices_follow_the_turn_through_a_defence_an_undo_and_a_change_of_player(server, dial):
    table = Remote(server)
    volta, menhir = table.hero("Volta", (7, 4, 5), ray="off_d"), table.hero("Menhir", (2, 2, 5))
    for name in ("Robot", "Drone", "Sniper"):
        table.npc(name, (3, 3, 9), fist="off_c")
    mine, other, gm = [await priced_wire(dial, table, seat) for seat in (volta, menhir, table.gm)]
    onlooker, program = await priced_wire(dial, table, table.gm, as_player=True), await dial(table, volta)
    table.start(Sniper={"visibility": "hidden"}, Robot={"visibility": "revealed"})
    hero, robot, drone = (table.ids[name] for name in ("Volta", "Robot", "Drone"))

    assert await priced_attacks(mine) == {(hero, robot), (hero, drone)}
    for command, price in expanded((await prices_sent(mine))[-1]):
        asked = {"type": "preview", "id": "p", "commands": [command.model_dump(mode="json", exclude_unset=True)]}
        assert (await mine.ask(asked, "previewed"))["previews"] == [price]

    count = len(await prices_sent(mine))
    table.do("say", text="Take your time.")
    table.do("adjust", combatant=table.ids["Sniper"], reserve=1)
    assert len(await prices_sent(mine)) == count

    table.do("attack", volta, actor=hero, target=robot, power="ray", tokens=2)
    assert await priced_attacks(mine) == set()
    table.do("pass", actor=robot, prompt=table.prompt("Robot"))
    assert await priced_attacks(mine) == {(hero, drone)}
    table.do("undo")
    table.do("undo")
    assert await priced_attacks(mine) == {(hero, robot), (hero, drone)}
    assert await priced_attacks(gm) == await priced_attacks(other) == set()

    table.do("give_hero", character=table.characters["Volta"], seat=menhir["seat"])
    assert await priced_attacks(mine) == set()
    assert await priced_attacks(other) == {(hero, robot), (hero, drone)}
    assert await priced_attacks(await priced_wire(dial, table, menhir)) == {(hero, robot), (hero, drone)}

    table.do("end_turn", actor=hero)
    assert await priced_attacks(gm) == {(robot, hero), (robot, table.ids["Menhir"])}
    assert await priced_attacks(onlooker) == set()
    assert await prices_sent(program) == []
    assert table.ids["Sniper"] not in "".join(mine.heard + other.heard + onlooker.heard)

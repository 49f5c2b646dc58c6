"""This benchmark measures what drafts cost, and how soon one reaches teammates.

It times turns at the table of `load.py`, then the hardest drafts to forecast among 30 revealed combatants. Time is the
CPU time of the event loop's thread: parsing, rules, views, the commit and three seats' patches.
"""

import asyncio
import json
import statistics
import time
from collections.abc import Awaitable, Callable, Sequence
from itertools import count, product
from typing import Any

import uvloop

from benchmarks.load import HEROES, POWERS, Fight, new_store, next_update, quantile, running_server, set_up
from energy_table.storage.store import Store
from energy_table.sums import sequence
from energy_table.teamwork.forecast import Forecasts
from energy_table.views import known
from tests.crowds.stage import Stage
from tests.process import Postgres, Server
from tests.properties.simulation import PLAYERS
from tests.sheets import sheet

COMBATANTS, TIMES = 30, 200
USUAL_COMBATANTS, ROUNDS = 12, 20


def three_steps(actor: str, foes: Sequence[str], power: str, tokens: int) -> list[dict[str, Any]]:
    """Everyone attacks the same two foes, which makes their best defence the hardest to find."""
    attacks = [{"type": "attack", "actor": actor, "target": foe, "power": power, "tokens": 2} for foe in foes[:2]]
    return [attacks[0] | {"tokens": tokens}, attacks[1], {"type": "guard", "actor": actor, "tokens": 1}]


async def report(title: str, work: Callable[[int], Awaitable[object]], *, remembers: bool = False) -> None:
    """Unless it `remembers`, each best defence is searched for again, as if the work had changed every target."""
    times = []
    for number in range(TIMES):
        if not remembers:
            sequence.best_alone.cache_clear()
        began = time.thread_time()
        await work(number)
        times.append(1000 * (time.thread_time() - began))
    show(title, times)


def show(title: str, times: Sequence[float]) -> None:
    median, mean, p99 = statistics.median(times), statistics.mean(times), quantile(times, 0.99)
    print(f"  {title:52} median {median:5.2f} ms, mean {mean:5.2f} ms, p99 {p99:5.2f} ms", flush=True)


class UsualTable:
    """Each combatant in turn attacks, its target blocks, and the turn ends. The foes are masked.

    At a table that `plans`, a hero shows its choice before it attacks, and drafts its next attack after its turn.
    """

    def __init__(self, stage: Stage, ids: Sequence[str], *, plans: bool) -> None:
        self._stage, self._ids, self._plans = stage, ids, plans
        self.times: dict[str, list[float]] = {}

    @classmethod
    async def open(cls, store: Store, *, plans: bool) -> "UsualTable":
        stage, cast = await Stage.open(store, USUAL_COMBATANTS, None), []
        for number in range(USUAL_COMBATANTS):
            seat = PLAYERS[number % 2] if number < HEROES else None
            cast.append({"character": await stage.enrol(sheet(f"Fighter {number}", (6, 6, 6), POWERS), seat=seat)})
        return cls(stage, (await stage.do("start_encounter", combatants=cast))["combatants"], plans=plans)

    async def _timed(self, title: str, command: dict[str, Any]) -> None:
        began = time.thread_time()
        await self._stage.do(command["type"], **command)
        self.times.setdefault(title, []).append(1000 * (time.thread_time() - began))

    async def play_turn(self, place: int) -> None:
        actor, is_hero = self._ids[place], place < HEROES
        target = self._ids[HEROES + place if is_hero else place % HEROES]
        attack = {"type": "attack", "actor": actor, "target": target, "power": "hit", "tokens": 1}
        intend = {"type": "intend", "actor": actor, "commands": []}
        title = f"A command, while {HEROES} heroes plan" if self._plans else "A command, with no draft"
        if self._plans and is_hero:
            await self._timed("An `intend` with the choice in one's turn", intend | {"choosing": attack})
        await self._timed(title, attack)
        prompt = next(each["id"] for each in self._stage.prompts if each["actor"] == target)
        await self._timed(title, {"type": "defend", "actor": target, "prompt": prompt, "tokens": 1})
        await self._timed(title, {"type": "end_turn", "actor": actor})
        if self._plans and is_hero:
            await self._timed("An `intend` with a draft for the next round", intend | {"commands": [attack]})


async def usual_times(store: Store) -> None:
    """The two tables take turns, so that whatever else the machine does weighs on both."""
    tables = [await UsualTable.open(store, plans=plans) for plans in (False, True)]
    for _, place, table in product(range(ROUNDS), range(USUAL_COMBATANTS), tables):
        await table.play_turn(place)
    for table in tables:
        for title, times in table.times.items():
            show(title, times)


async def cpu_times(store: Store) -> None:
    stage = await Stage.open(store, COMBATANTS, None)
    await stage.fight(heroes=HEROES, spacing=1)
    await stage.do("open_sheet", character=stage.group, open=True)
    await stage.do("adjust", combatant=stage.npcs[0], reserve=5)
    table, heroes = stage.table, [stage.leader, *stage.others[: HEROES - 1]]
    last = heroes[-1]

    async def intend(actor: str, tokens: int) -> None:
        await stage.do("intend", actor=actor, commands=three_steps(actor, stage.npcs, "blast", tokens))

    async def command(number: int) -> None:
        await stage.do("adjust", combatant=stage.npcs[0], defence=number % 2)

    async def aside(number: int) -> None:
        await stage.do("set_preferences", ask=("always", "never")[number % 2])

    async def one_forecast(_: int) -> None:
        drafts = {id_: each.commands for id_, each in table.teamwork.intentions.items()}
        view = table.teamwork.fight_for("player")
        found = Forecasts().of(known.known_fight(table.state, "player", view), "heroes", drafts, view)
        assert found["targets"][0]["loss"] and not found["skipped"] and not found["unknowns"]["unsettled"], found

    async def ladder(_: int) -> None:
        first, *after = three_steps(last, stage.npcs, "blast", 0)
        found = await stage.preview_in_draft(first, after)
        assert sum("team" in each for each in found["quotes"]) >= 8

    await report("A command, with no draft", command)
    for hero in heroes:
        await intend(hero, 4)
    await report(f"A forecast of {HEROES} drafts, from the view alone", one_forecast)
    await report("A whole `intend`", lambda number: intend(last, 3 + number % 2))
    await report("A command, while those drafts stand", command)
    await report("The same, with the best defences remembered", command, remembers=True)
    await report("One that changes nothing that they depend on", aside)
    await stage.do("call", actor=heroes[0], kind="cover_me")
    await stage.do("call", actor=heroes[1], kind="focus", target=stage.npcs[5])
    await stage.do("call", actor=heroes[2], kind="waiting", target=stage.npcs[5])
    await report("A command, while three calls stand too", command)
    await report("A ladder's preview, with the team's totals", ladder)
    await report("The same, with the best defences remembered", ladder, remembers=True)


async def on_a_new_store() -> None:
    async with new_store() as store:
        print(f"CPU time among {USUAL_COMBATANTS}")
        await usual_times(store)
        print(f"CPU time among {COMBATANTS}")
        await cpu_times(store)


async def delays(title: str, *servers: Server) -> None:
    """The clock stops when the last of the five players has its update. Each kind is sent in turn."""
    table, serial = set_up(servers[0], COMBATANTS), count()
    table.do("reveal", visibility="revealed")
    fight = Fight(table)
    await fight.connect([each.port for each in servers])
    gm, *players = fight.sockets
    heroes, foes = fight.ids[:HEROES], fight.ids[HEROES:]
    times: dict[str, list[float]] = {}

    async def timed(kind: str, sender: int, command: dict[str, Any]) -> None:
        began = time.perf_counter()
        await fight.sockets[sender].send(json.dumps({"id": f"{next(serial)}"} | command))
        for socket in players:
            await next_update(socket)
        times.setdefault(kind, []).append(1000 * (time.perf_counter() - began))
        await next_update(gm)

    def intend(hero: int, tokens: int) -> dict[str, Any]:
        return {"type": "intend", "actor": heroes[hero], "commands": three_steps(heroes[hero], foes, "hit", tokens)}

    def adjust(number: int) -> dict[str, Any]:
        return {"type": "adjust", "combatant": foes[0], "defence": 1 - number % 2}

    for number in range(TIMES):
        await timed("a command, with no draft", 0, adjust(number))
    for hero in range(HEROES):
        await timed("an intention", hero + 1, intend(hero, 3))
    for number in range(TIMES):
        await timed("an intention", HEROES, intend(HEROES - 1, 2 + number % 2))
        await timed("a command, while drafts stand", 0, adjust(number))
    await fight.close()
    for kind, each in times.items():
        show(f"{title}: {kind}", each)


def main() -> None:
    asyncio.run(on_a_new_store())
    print("Delay to the last teammate")
    with running_server() as server:
        uvloop.run(delays("SQLite", server))
    with Postgres() as postgres:
        url = postgres.new_database()
        with running_server(database=url) as one, running_server(database=url) as other:
            uvloop.run(delays("Two servers", one, other))

"""This benchmark times a rehearsal of 4 heroes against 5 NPCs, and the delay that it causes at other tables.

It then rehearses every encounter that ships, and counts the fights that have no result.
"""

import asyncio
import json
import statistics
import time
from collections.abc import Iterator

from benchmarks.load import POWERS, Fight, keep_playing, quantile, running_server, set_up
from energy_content import adventure, adventure_folders, load
from energy_table.rules.model.state import State
from energy_table.rules.story.adventures import AddAdventure
from energy_table.studies import rehearsal
from tests.content.setting_up import Table, as_written
from tests.process import Server
from tests.remote import Remote

TIMES, OTHER_TABLES, EVERY_SECONDS = 5, 20, 0.5


def encounter(server: Server) -> Remote:
    table = Remote(server)
    for number, id_ in enumerate(load().demo.heroes):
        sheet = load().heroes[id_].sheet
        stats = (sheet.energy, sheet.recovery, sheet.vigour)
        table.hero(f"Hero {number}", stats, **POWERS | {"hit": ("off_d +1", "off_c")[number % 2]})
    table.npc("Villain", (7, 6, 9), **POWERS | {"hit": "off_d +1"})
    for number in range(4):
        table.npc(f"Minion {number}", (3, 3, 3), hit="off_c", defence_bonus="def")
    table.start(
        **{name: {"at": [-10 if number < 4 else 10, 4 * (number % 5)]} for number, name in enumerate(table.characters)}
    )
    return table


def rehearse(table: Remote) -> tuple[float, float]:
    """Returns the seconds until the first result, and until the end."""
    began, heard = time.perf_counter(), dict[str, float]()
    headers = {"Authorization": f"Bearer {table.gm['token']}"}
    with table.http.stream("POST", f"{table.path}/rehearsal", json={}, headers=headers) as answer:
        for line in answer.iter_lines():
            heard.setdefault(json.loads(line)["type"], time.perf_counter() - began)
    return heard["pairing"], heard["ended"]


async def measure(server: Server) -> None:
    table, others = encounter(server), [Fight(set_up(server)) for _ in range(OTHER_TABLES)]
    for fight in others:
        await fight.connect([server.port])
    quiet, busy, times = await keep_playing(others, 15, EVERY_SECONDS), [], []
    for _ in range(TIMES):
        rehearsing = asyncio.create_task(asyncio.to_thread(rehearse, table))
        while not rehearsing.done():
            busy += await keep_playing(others, 1, EVERY_SECONDS)
        times.append(await rehearsing)
    for what, seconds in zip(("The first result", "25 pairings"), zip(*times, strict=True), strict=True):
        print(f"{what} in {statistics.median(seconds):.1f} s, at worst {max(seconds):.1f} s")
    print(f"Other tables' p99: {quantile(quiet, 0.99):.1f} ms before, {quantile(busy, 0.99):.1f} ms meanwhile")


def shipped() -> Iterator[tuple[str, State]]:
    """Each encounter is played by the four heroes of the demo."""
    content = load()
    table = Table(content)
    for id_ in content.demo.heroes:
        table.add_hero(content.heroes[id_].sheet)
    for each in content.encounters.values():
        table.do("save_plan", content=as_written(each.plan) | {"cast": table.enrol(each.cast)[1]})
    for name in adventure_folders():
        table.apply(AddAdventure(content=adventure(name, "en")))
    for id_, plan in table.state.plans.items():
        yield plan.content.name, rehearsal.staged(table.state, id_)


def count_results() -> None:
    fights = stalemates = cut_offs = all_fell = 0
    row = "{level}, danger {danger}: won {won}, lost {lost}, stalemates {stalemates}, cut off {cut_offs}"
    for name, state in shipped():
        _, *pairings, ended = rehearsal.report(state)
        assert ended["type"] == "ended"
        verdict = ended["verdict"]
        print(f"{name}: {row.format_map(verdict)}", flush=True)
        fights, all_fell = fights + len(pairings), all_fell + verdict["all_fell"]
        stalemates, cut_offs = stalemates + verdict["stalemates"], cut_offs + verdict["cut_offs"]
    print(f"No result in {stalemates + cut_offs} of {fights} fights ({(stalemates + cut_offs) / fights:.1%}): ", end="")
    print(f"{stalemates} stalemates and {cut_offs} cut off. Both sides fell in {all_fell} others.")


def main() -> None:
    with running_server() as server:
        asyncio.run(measure(server))
    count_results()

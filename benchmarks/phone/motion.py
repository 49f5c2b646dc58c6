"""This part counts frames while moments play and pawns are dragged, in the crowded fight."""

import asyncio
import statistics
from typing import Any

from playwright.async_api import Browser, Page

from benchmarks.load import quantile
from benchmarks.phone.devices import LAPTOP, seated
from benchmarks.phone.tables import attack, crowded
from tests.process import Server
from tests.remote import Remote

REPEATS = 2


def smoothness(gaps: list[float]) -> str:
    return f"{1000 / statistics.mean(gaps):.0f} frames a second, 95% within {quantile(gaps, 0.95):.0f} ms"


async def moments(page: Page, table: Remote, where: str) -> None:
    async def watch(kind: str, times: int) -> None:
        seen = f"() => moments.filter((each) => each.kind == '{kind}').length >= {times}"
        await page.wait_for_function(f"{seen} && !document.querySelector('.moments')", polling=500)

    await page.evaluate("moments = []")
    blows: list[tuple[str, str, str, dict[str, Any]]] = [
        ("hit", "Hero", "pass", {}),
        ("block", "Hero", "defend", {"tokens": 5}),
        ("knockout", "Minion 0", "pass", {}),
    ]
    for repeat in range(REPEATS):
        for number, (kind, target, answer, fields) in enumerate(blows, repeat * len(blows) + 1):
            attack(table, target)
            await watch("chips", number)
            table.do(answer, actor=table.ids[target], prompt=table.prompt(target), **fields)
            await watch(kind, repeat + 1)
            table.do("undo")
            table.do("undo")
        table.do("show_entrance", combatant=table.ids["Boss"], line="Kneel!")
        await watch("entrance", repeat + 1)
    gaps: dict[str, list[float]] = {}
    for moment in await page.evaluate("moments"):
        gaps.setdefault(moment["kind"], []).extend(moment["gaps"])
    for kind, each in gaps.items():
        print(f"Moment {where}, {kind}: {smoothness(each)}")


async def drag(page: Page, pawn: str, what: str) -> None:
    await asyncio.sleep(2)
    box = await page.locator(f".pawn[aria-label={pawn}]:visible").bounding_box()
    assert box is not None
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.mouse.move(x, y)
    await page.mouse.down()
    stop = await page.evaluate_handle("() => countFrames()")
    for _ in range(2):
        await page.mouse.move(x + 150, y + 100, steps=60)
        await page.mouse.move(x + 20, y, steps=60)
    gaps = await stop.evaluate("(stop) => stop()")
    dragged = await page.locator(".pawn.is-dragged").count()
    assert dragged
    print(f"Dragging {dragged} {what}: {smoothness(gaps)}")


async def select_everyone(page: Page) -> None:
    await page.get_by_role("button", name="Place freely").click()
    box = await page.locator(".map__surface").bounding_box()
    assert box is not None
    await page.mouse.move(box["x"] + 4, box["y"] + 4)
    await page.mouse.down()
    await page.mouse.move(box["x"] + box["width"] - 4, box["y"] + box["height"] - 4, steps=4)
    await page.mouse.up()


async def open_map(page: Page) -> None:
    await page.get_by_role("button", name="Map", exact=True).click()
    await page.locator(".map__surface:visible image").wait_for()


async def frames(browser: Browser, server: Server) -> None:
    table = await crowded(browser, server)
    async with seated(browser, table, table.seats["Ally"]) as page:
        await open_map(page)
        await moments(page, table, "on a phone")
    async with seated(browser, table, table.gm, LAPTOP) as page:
        await page.locator(".map__surface image").wait_for()
        await moments(page, table, "on the GM's laptop")
        await select_everyone(page)
        await drag(page, "Boss", "on the GM's laptop")
    table.do("end_turn", actor=table.ids["Boss"])
    async with seated(browser, table, table.seats["Hero"]) as page:
        await open_map(page)
        await drag(page, "Hero", "on a phone, with its price")

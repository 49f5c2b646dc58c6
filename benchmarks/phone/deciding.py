"""These parts measure what a player waits for during a fight. All are in the crowded one."""

import asyncio
import statistics
from contextlib import AbstractAsyncContextManager

from playwright.async_api import Browser, Page

from benchmarks.phone.devices import seated, tap
from benchmarks.phone.tables import attack, crowded
from tests.process import Server

PAGES, ATTACKS_A_PAGE, TAPS, MOST_TRIPS = 3, 12, 5, 5


async def trips_to_attack(page: Page) -> int:
    """Previews' answers are held back, and let through a wave at a time for as long as Attack cannot be pressed."""
    for trips in range(MOST_TRIPS):
        await asyncio.sleep(1)
        if await page.locator(".go:enabled").count():
            return trips
        await page.evaluate("heldAnswers.splice(0).forEach((deliver) => deliver())")
    raise AssertionError("Attack was never enabled.")


async def round_trips(browser: Browser, server: Server) -> None:
    table = await crowded(browser, server)
    async with seated(browser, table, table.seats["Hero"]) as page:
        await page.evaluate("heldAnswers = []")
        table.do("end_turn", actor=table.ids["Boss"])
        at_start = await trips_to_attack(page)
        await page.locator(".picker--target button").tap()
        await page.locator("dialog .tile--target[aria-pressed=false]").first.tap()
        after_choosing = await trips_to_attack(page)
        await page.locator(".ladder button").first.tap()
        await trips_to_attack(page)
        await page.locator(".go").tap()
        await page.locator(".card__head").wait_for()
        while prompts := table.view()["prompts"]:
            table.do("pass", actor=prompts[0]["actor"], prompt=prompts[0]["id"])
        after_defence = await trips_to_attack(page)
    print(
        f"Round trips before Attack can be pressed: {at_start} at the turn's start, "
        f"{after_choosing} after choosing a target, {after_defence} after a defence"
    )


def measured(page: Page) -> AbstractAsyncContextManager[object]:
    return page.expect_console_message(lambda message: message.text == "measured")


async def tap_to_pending(page: Page, button: str) -> float:
    """The clock runs from the finger's lifting until a frame shows the button as busy."""
    await page.locator(f"{button}:enabled").first.wait_for()
    await asyncio.sleep(0.6)
    async with measured(page):
        await tap(page, button)
    found = await page.wait_for_function("() => !document.querySelector('[aria-busy]') && taps.pop()", polling=100)
    return float(await found.json_value())


async def taps(browser: Browser, server: Server) -> None:
    table = await crowded(browser, server)
    delays: dict[str, list[float]] = {"a defence": [], "Attack": [], "End turn": []}
    async with seated(browser, table, table.seats["Hero"], slow_line=True) as page:
        attack(table, "Hero")
        for _ in range(TAPS):
            delays["a defence"].append(await tap_to_pending(page, "button.defence"))
            table.do("undo")
        table.do("undo")
        table.do("end_turn", actor=table.ids["Boss"])
        for name, button in (("Attack", ".go"), ("End turn", "[aria-keyshortcuts=e]")):
            for _ in range(TAPS):
                delays[name].append(await tap_to_pending(page, button))
                table.do("undo")
    for name, each in delays.items():
        print(f"A tap on {name}: pending after {statistics.median(each):.0f} ms, at worst {max(each):.0f} ms")


async def prompts(browser: Browser, server: Server) -> None:
    """The clock runs from the socket's frame until the defences are painted.

    Every other attack comes while a villain's entrance is moving, so that both kinds meet the same machine.
    """
    table = await crowded(browser, server)
    delays: dict[str, list[float]] = {"as a page's first": [], "on a still page": [], "during a moment": []}
    for _ in range(PAGES):
        async with seated(browser, table, table.seats["Hero"]) as page:
            for number in range(ATTACKS_A_PAGE):
                if number % 2:
                    table.do("show_entrance", combatant=table.ids["Boss"], line="Kneel!")
                    await page.wait_for_function("() => document.querySelector('.moments .moment--entrance')")
                    await asyncio.sleep(0.2)
                async with measured(page):
                    attack(table, "Hero")
                await asyncio.sleep(0.2)
                table.do("undo")
                await asyncio.sleep(0.5)
            first, *others = await page.evaluate("delays")
        delays["as a page's first"].append(first["ms"])
        for other in others:
            delays["during a moment" if other["duringMoment"] else "on a still page"].append(other["ms"])
    for label, each in delays.items():
        median = statistics.median(each)
        print(f"{len(each)} prompts {label}: painted after {median:.0f} ms, at worst {max(each):.0f} ms")

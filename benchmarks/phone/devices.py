"""The slow phone and the slow laptop. Each page has a context of its own, so nothing is cached."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, Page

from tests.remote import Remote

PHONE, LAPTOP = (390, 664), (1366, 650)
THROTTLE = 4
FINGER_DOWN_SECONDS = 0.06
SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}


@asynccontextmanager
async def blank(browser: Browser, size: tuple[int, int] = PHONE, locale: str = "en-GB") -> AsyncIterator[Page]:
    is_phone = size == PHONE
    page = await browser.new_page(
        viewport={"width": size[0], "height": size[1]}, is_mobile=is_phone, has_touch=is_phone, locale=locale
    )
    await page.add_init_script(path=Path(__file__).with_name("probe.js"))
    yield page
    await page.close()


async def slow_down(page: Page, *, line: bool) -> None:
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    if line:
        await devtools.send("Network.enable")
        await devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        delay = f"window.roundTripMs = {SLOW_LINE['latency']}"
        await page.add_init_script(delay)
        await page.evaluate(delay)


async def tap(page: Page, selector: str) -> None:
    """Playwright's own tap runs its checks inside the page, and lifts the finger at the instant that it lands."""
    box = await page.locator(selector).first.bounding_box()
    assert box is not None
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools = await page.context.new_cdp_session(page)
    landed = asyncio.create_task(
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [middle]})
    )
    await asyncio.sleep(FINGER_DOWN_SECONDS)
    await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await landed


def personal_link(table: Remote, seat: dict[str, Any]) -> str:
    return f"{table.http.base_url}/#/t/{table.table}/seat/{seat['token']}"


@asynccontextmanager
async def seated(
    browser: Browser, table: Remote, seat: dict[str, Any], size: tuple[int, int] = PHONE, *, slow_line: bool = False
) -> AsyncIterator[Page]:
    """The page has finished loading, as it has for someone who has been at the table for a few seconds."""
    async with blank(browser, size) as page:
        await page.goto(personal_link(table, seat))
        await page.locator(".table").wait_for()
        # A page makes no sound until it has been touched, and sounds are part of the cost.
        await page.keyboard.press("Shift")
        await page.wait_for_timeout(2500)
        await slow_down(page, line=slow_line)
        yield page

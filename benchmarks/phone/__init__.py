"""This benchmark times the page in Chromium, with no GPU and its CPU throttled four times.

Where the line matters, Chromium's own emulation adds 150 ms and holds it to 1.6 Mbit/s down and 750 kbit/s up.
It does not delay a socket's frames, so `probe.js` does. A paint ends with the main thread's work for that frame.
`python -m benchmarks.phone link taps` runs some of the parts.
"""

import asyncio
import os
from collections.abc import Iterable

from playwright.async_api import async_playwright

from benchmarks.load import running_server
from benchmarks.phone import arriving, deciding, motion
from tests.browser import chromium
from tests.process import Server

PARTS = {
    "link": arriving.cold_links,
    "trips": deciding.round_trips,
    "taps": deciding.taps,
    "prompts": deciding.prompts,
    "frames": motion.frames,
}


async def measure(server: Server, parts: Iterable[str]) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium.program(), args=["--no-proxy-server"])
        for part in parts:
            await PARTS[part](browser, server)
        await browser.close()


def main(parts: Iterable[str] = PARTS) -> None:
    print(f"Load average before starting: {os.getloadavg()[0]:.1f}")
    with running_server() as server:
        asyncio.run(measure(server, parts))

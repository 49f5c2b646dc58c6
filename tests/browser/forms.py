"""The table and the steps that the tests of forms share."""

import asyncio

from playwright.async_api import expect

from tests.browser.screen import DOUBLE_TAP_SECONDS
from tests.remote import Remote

PHONE, LAPTOP = {"size": (360, 640)}, {"phone": False, "size": (1366, 650)}


def new_table(server):
    made = Remote(server)
    made.hero("Volta", (5, 4, 5), ray="off_d", veil="def")
    made.npc("Robot", (4, 4, 5), fist="off_c")
    made.npc("Drone", (2, 2, 2))
    made.volta = made.characters["Volta"]
    return made


def volta(table):
    return table.view()["characters"][table.volta]


async def open_sheet(screen, button="Full sheet"):
    await screen.tap("Volta")
    await screen.tap(button)


async def bring_back(screen, name):
    """A tap that comes at once where something was removed is taken for the second half of a double tap."""
    await asyncio.sleep(DOUBLE_TAP_SECONDS)
    await screen.tap(f"Bring back {name}")


async def saved(screen, text="Saved."):
    await expect(screen.scope().locator(".save-state")).to_have_text(text)

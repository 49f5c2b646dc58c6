"""One person's browser."""

import asyncio
import copy
import json
import re
import time
from pathlib import Path

from playwright.async_api import Locator, expect

from tests.process import HANG_SECONDS

DOUBLE_TAP_SECONDS = 0.42
HOST = "table.test"
ROOT = Path(__file__).parents[2]
SHOTS = ROOT / "test-results"
AXE = ROOT / "client/node_modules/axe-core/axe.min.js"
# The page stops the second half of a double tap at the window, so that one never reaches the document.
WATCH_TAPS = """
addEventListener("click", () => (window.tapIgnored = true), true);
document.addEventListener("click", () => (window.tapIgnored = false), true);
"""


def starting(text):
    return re.compile("^" + re.escape(text) + r"(?!\d)", re.IGNORECASE)


async def click(target):
    """A script can tap again so soon after a dialog has opened or closed that the page takes it for a double tap."""
    await target.click()
    # Asking the page also lets the frame that the tap may have sent be noticed.
    if await target.page.evaluate("window.tapIgnored"):
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        await click(target)


class Screen:
    def __init__(self, page, name):
        self.page, self.name = page, name
        self.errors, self.heard, self.previews = [], [], []
        page.on("pageerror", lambda error: self.errors.append(f"{name}: {error.stack}"))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        self.commanded = 0
        # The draft's card has the controls of a turn, and a gesture that waits for that turn must not land on it.
        self.reach = ":not(.draft *)"
        page.on("websocket", self.listen)

    @property
    def draft(self):
        """The same gestures, made on the draft's card and its dialogs."""
        drafting = copy.copy(self)
        drafting.reach = ":is(.draft, dialog) *"
        return drafting

    def reached(self, found):
        return found.and_(self.page.locator(self.reach))

    def listen(self, socket):
        socket.on("framereceived", lambda frame: self.heard.append(frame))
        socket.on("framesent", self.note_sent)

    def note_sent(self, frame):
        sent = json.loads(frame)
        if sent["type"] == "preview":
            self.previews.append(sent)
        if sent["type"] not in ("hello", "ping", "preview", "intend"):
            self.commanded = time.monotonic()

    @classmethod
    async def open(cls, browser, name, *, phone, locale, size=None, **options):
        width, height = size or ((390, 844) if phone else (1440, 900))
        context = await browser.new_context(
            viewport={"width": width, "height": height}, has_touch=phone, is_mobile=phone, locale=locale, **options
        )
        context.set_default_timeout(30_000)
        await context.add_init_script(WATCH_TAPS)
        return cls(await context.new_page(), name)

    async def sit(self, base_url, remote, seat):
        await self.page.goto(f"{base_url}/#/t/{remote.table}/seat/{seat['token']}")
        await expect(self.page.locator(".table")).to_be_visible()
        return self

    def scope(self, within=None):
        """The top dialog if there is one, and within it the group of that name."""
        root = self.page.locator("dialog[open]").or_(self.page.locator("body:not(:has(dialog[open]))")).last
        return self.reached(root.get_by_role("group", name=starting(within))).last if within else root

    def button(self, name, within=None):
        return self.reached(self.scope(within).get_by_role("button", name=starting(name))).first

    async def tap(self, name, within=None):
        if within:
            await self.open_picker(within)
        await self.press(self.button(name, within))

    async def open_picker(self, label):
        """A phone keeps the targets and the powers behind one button each."""
        await self.scope(label).wait_for()
        if await (picker := self.scope(label).locator("[aria-haspopup=dialog]")).count():
            await self.press(picker)

    async def is_offered(self, name, note, within):
        await self.open_picker(within)
        await expect(self.button(name, within)).to_contain_text(note)
        await self.close_dialog()

    async def press(self, target):
        """The page ignores a second tap on the spot where a command was just sent: wait that out."""
        await asyncio.sleep(self.commanded + DOUBLE_TAP_SECONDS - time.monotonic())
        await click(target)

    async def double_tap(self, target):
        """The taps are stamped, so that they are a double tap however slow the machine is."""
        await target.hover()
        await asyncio.sleep(DOUBLE_TAP_SECONDS)
        box = await target.bounding_box()
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left", "clickCount": 1}
        devtools, now = await self.page.context.new_cdp_session(self.page), time.time()
        for moment in (now - 0.15, now):
            for kind in ("mousePressed", "mouseReleased"):
                await devtools.send("Input.dispatchMouseEvent", spot | {"type": kind, "timestamp": moment})

    async def unfold(self, title):
        await click(self.scope().locator("summary", has_text=starting(title)).last)

    def field(self, label):
        fields = self.reached(self.page.locator("input, select, textarea"))
        return self.scope().get_by_label(starting(label)).and_(fields).first

    async def fill(self, label, text):
        await self.field(label).fill(str(text))
        await self.field(label).blur()

    async def select(self, label, option):
        await self.field(label).select_option(label=option)

    async def check(self, label):
        await click(self.field(label))

    async def go(self):
        """The composer's big button."""
        await self.press(self.page.locator(".go"))

    async def attack(self, target, strength):
        await self.tap(target, within="Target")
        await self.tap(f"Strength {strength}")
        await self.go()

    async def verb(self, name):
        await self.tap("Other")
        await self.tap(name)

    async def sees(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def waits_for(self, outcome):
        """The outcome of the server's heavy work, as a text or a locator. The usual limit would race that work."""
        found = outcome if isinstance(outcome, Locator) else self.page.get_by_text(outcome)
        await expect(found.filter(visible=True).first).to_be_visible(timeout=1000 * HANG_SECONDS)

    async def waits_for_the_replay(self):
        await self.waits_for(self.page.locator(".scrubber"))

    async def does_not_see(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True)).to_have_count(0)

    async def has_kept_the_page(self):
        await self.page.wait_for_function("() => navigator.serviceWorker.controller")

    async def close_dialog(self):
        await self.page.keyboard.press("Escape")

    async def shot(self, moment):
        await self.page.screenshot(path=SHOTS / f"{self.name}-{moment}.png")

    async def audit(self, moment, part="html"):
        """A screenshot, no serious accessibility fault, and nothing wider than the screen."""
        await self.page.wait_for_function("() => !document.querySelector('.go:disabled, .button--loud:disabled')")
        await self.shot(moment)
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text(encoding="utf-8"))
        # Every rule is run, but describing each element that passes would take most of the time.
        run = "(part) => axe.run(part, {resultTypes: ['violations']}).then((all) => all.violations)"
        found = await self.page.evaluate(run, part)
        serious = [
            (v["id"], v["nodes"][0]["html"], v["nodes"][0]["failureSummary"])
            for v in found
            if v["impact"] in ("serious", "critical")
        ]
        self.errors += [f"{self.name}, {moment}: {fault}" for fault in serious]
        assert await self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    async def audit_dialog(self, moment):
        """This waits for the dialog's code, and is quicker for leaving out the page behind it."""
        await expect(self.page.locator("dialog[open]").last).to_be_visible()
        await expect(self.page.get_by_role("dialog", name="Loading")).to_have_count(0)
        await self.audit(moment, "dialog[open]")

"""`python -m benchmarks.recorder [NAME...]` records what six real pages send during one round, into `recordings/`.

A GM on a laptop and five players on phones play the round of `load.py` in Chromium. Each combatant in turn chooses a
target and a strength and attacks, the target blocks, and the turn ends. After each tap the pages are left to fall
quiet, and a player dwells on each choice. The round ends as it began, so `replay.py` can repeat it for ever.

Record again whenever the page changes what it sends. Build the page first.
"""

import argparse
import asyncio
import json
import time
from collections.abc import Awaitable
from functools import partial
from typing import Any, NamedTuple

from playwright.async_api import Browser, WebSocket, async_playwright

from benchmarks.load import HEROES, running_server, set_up, target_of
from benchmarks.release import released_server
from benchmarks.replay import FOLDER, GM, REFUSAL
from tests.browser import chromium
from tests.browser.chromium import DISABLED
from tests.browser.screen import Screen
from tests.browser.windows import LAPTOP, PHONE
from tests.process import Server
from tests.remote import Remote

QUIET_SECONDS = 0.45  # This outlasts the lull that a page waits for before it asks again.
HESITATION_SECONDS = 1.5  # A page tells the team of a choice only if its player dwells on it, as people do.
TURNS_A_POINT = 4
_FLAGS = [
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={','.join(DISABLED)}",
]
_AFTER_EFFECTS = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class Variant(NamedTuple):
    """With `drafting`, each player drafts the next attack after ending a turn, and keeps the draft's card open.

    With `on_a_map`, the foes are revealed, and the GM points at the map now and then.
    """

    released: bool = False
    drafting: bool = False
    on_a_map: bool = False


VARIANTS = {
    "page": Variant(),
    "page-drafting": Variant(drafting=True),
    "page-map": Variant(on_a_map=True),
    "0.1.0": Variant(released=True),
    "0.1.0-map": Variant(released=True, on_a_map=True),
}


class Recorder:
    def __init__(self, table: Remote, variant: Variant) -> None:
        self.table, self.variant = table, variant
        self.names = list(table.ids)
        self._name_of = {id_: name for name, id_ in table.ids.items()}
        self.screens: dict[str, Any] = {}
        self.lines: list[dict[str, Any]] = []
        self._unanswered: dict[str, dict[str, Any]] = {}
        self._last_frame = 0.0

    async def seat_everyone(self, browser: Browser) -> None:
        for seat, grant in {GM: self.table.gm, **self.table.seats}.items():
            device = {"phone": seat != GM, "size": LAPTOP if seat == GM else PHONE}
            screen = await Screen.open(browser, seat, locale="en-GB", reduced_motion="reduce", **device)
            screen.page.on("websocket", partial(self._listen, seat))
            self.screens[seat] = await screen.sit(self.table.http.base_url, self.table, grant)
        if self.variant.drafting:
            await self._leave_drafts_standing()
        await self._fall_quiet()
        hellos = [line for line in self.lines if line.get("sends", {}).get("type") == "hello"]
        self.lines = [{"on_a_map": self.variant.on_a_map}, *hellos]

    async def _leave_drafts_standing(self) -> None:
        for number, name in enumerate(self.names):
            self.table.do("end_turn", actor=self.table.ids[name])
            if number < HEROES:
                await self._draft(name, self.names[target_of(number)])

    async def play_a_round(self) -> None:
        for number, name in enumerate(self.names):
            target = self.names[target_of(number)]
            seat, defender = (each if each in self.screens else GM for each in (name, target))
            screen, drafts = self.screens[seat], self.variant.drafting and seat != GM
            if self.variant.on_a_map and number % TURNS_A_POINT == 0:
                await self._tap(GM, "the map, to point", self._point())
            if not drafts:
                await self._tap(seat, f"{target}, as the target", screen.tap(target, within="Target"))
                await self._hesitate(seat)
                await self._tap(seat, "a strength", screen.tap("Strength 1"))
                await self._hesitate(seat)
            await self._tap(seat, "Attack", screen.go())
            await self._tap(defender, "Block", self.screens[defender].tap("Block"))
            await self._tap(seat, "End turn", screen.tap("End turn"))
            if drafts:
                await self._draft(seat, target)
        assert self.table.view()["encounter"]["active"] == self.table.ids[self.names[0]], "the round did not end"

    async def _draft(self, seat: str, target: str) -> None:
        screen = self.screens[seat]
        await self._tap(seat, "Plan", screen.tap("Plan"))
        await self._tap(seat, f"{target}, as the draft's target", screen.draft.tap(target, within="Target"))
        await self._hesitate(seat)
        await self._tap(seat, "the draft's strength", screen.draft.tap("Strength 1"))
        await self._hesitate(seat)

    async def _point(self) -> None:
        gm = self.screens[GM]
        await gm.tap("Point")
        await gm.page.locator(".map__surface").click(position={"x": 80, "y": 80})
        await gm.tap("Select")

    async def _tap(self, seat: str, what: str, gesture: Awaitable[None]) -> None:
        self.lines.append({"seat": seat, "taps": what})
        await gesture
        await self._fall_quiet()

    async def _hesitate(self, seat: str) -> None:
        if seat != GM:
            await asyncio.sleep(HESITATION_SECONDS)
            await self._fall_quiet()

    async def _fall_quiet(self) -> None:
        self._last_frame = time.monotonic()
        while self._unanswered or time.monotonic() < self._last_frame + QUIET_SECONDS:
            assert time.monotonic() < self._last_frame + 30, f"no answer to {self._unanswered}"
            await asyncio.sleep(QUIET_SECONDS / 2)
            await asyncio.gather(*(screen.page.evaluate(_AFTER_EFFECTS) for screen in self.screens.values()))

    def _listen(self, seat: str, socket: WebSocket) -> None:
        socket.on("framesent", partial(self._sent, seat))
        socket.on("framereceived", self._received)

    def _sent(self, seat: str, text: str | bytes) -> None:
        """A heartbeat follows the clock and not the taps, so the replay adds its own."""
        frame = json.loads(text)
        if frame["type"] == "ping":
            return
        self._last_frame = time.monotonic()
        id_ = frame.pop("id", None)
        frame.pop("token", None)
        self.lines.append({"seat": seat, "sends": self._named(frame)})
        if id_:
            self._unanswered[id_] = self.lines[-1]

    def _received(self, text: str | bytes) -> None:
        frame = json.loads(text)
        if frame["type"] == "pong":
            return
        self._last_frame = time.monotonic()
        if line := self._unanswered.pop(frame.get("id"), None):
            if frame["type"] == "refused":
                line["refused"] = frame["message"]
            elif refusals := str(text).count(REFUSAL.decode()):
                line["refusals"] = refusals

    def _named(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._named(each) for each in value]
        if not isinstance(value, dict):
            return f"<{self._name_of[value]}>" if value in self._name_of else value
        named = {key: self._named(each) for key, each in value.items()}
        if "turn" in value:
            named["turn"] = "<turn>"
        if "prompt" in value:
            named["prompt"] = f"<prompt of {self._name_of[value['actor']]}>"
        return named


async def record(server: Server, name: str) -> None:
    recorder = Recorder(set_up(server, on_a_map=VARIANTS[name].on_a_map), VARIANTS[name])
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium.program(), args=_FLAGS)
        await recorder.seat_everyone(browser)
        await recorder.play_a_round()
        await browser.close()
    faults = [error for screen in recorder.screens.values() for error in screen.errors]
    faults += [line for line in recorder.lines if "refused" in line]
    assert not faults, faults
    (FOLDER / f"{name}.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in recorder.lines))
    print(f"{name}: {sum('sends' in line for line in recorder.lines)} frames")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(VARIANTS)}. Default: today's page.")
    for name in parser.parse_args().names or [name for name, variant in VARIANTS.items() if not variant.released]:
        if name not in VARIANTS:
            parser.error(f"there is no recording called {name}")
        with released_server(with_page=True) if VARIANTS[name].released else running_server() as server:
            asyncio.run(record(server, name))


if __name__ == "__main__":
    main()

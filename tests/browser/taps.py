"""Counts the taps that a command takes, by trying the controls on a seat's real screen.

The search runs in a second tab whose commands never leave the browser, so the table does not change. It is not told
which controls to press, only which command is wanted. It skips some ways to stay quick, so it can overstate the count,
but it cannot understate it: every way that it returns was tapped on a freshly loaded page.
"""

from contextlib import asynccontextmanager
from typing import NamedTuple

from tests.browser.screen import click

CONTROLS = ":is(button, summary, input[type=checkbox]):not(:disabled):visible"
ON_STAGE = f"dialog[open] {CONTROLS}, body:not(:has(dialog[open])) :is(.turn-stage, .stage) {CONTROLS}"

# The script holds commands back and lets previews through. `settled` waits for the page's own work rather than for a
# delay: Preact runs effects just after a frame, and those effects ask for the previews that enable the buttons.
INTERCEPT = """
window.held = [];
const unanswered = new Set();
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const message = JSON.parse(text);
  if (message.type === "intend") return; // It only tells the team what is being chosen.
  if (!["hello", "ping", "preview"].includes(message.type)) return void held.push(message);
  if (message.type === "hello") this.addEventListener("message", ({ data }) => unanswered.delete(JSON.parse(data).id));
  if (message.type === "preview") unanswered.add(message.id);
  send.call(this, text);
};
window.settled = async () => {
  for (let quietFrames = 0; quietFrames < 2; quietFrames = unanswered.size ? 0 : quietFrames + 1)
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return held;
};
"""
DESCRIBE = """(controls) => controls.map((control, index) => [
  index,
  [control.parentElement.classList[0], control.tagName, control.classList[0]].join(" "),
  control.ariaLabel ?? control.textContent,
  control.ariaPressed === "true",
])"""


class Control(NamedTuple):
    """Controls of one `family` have the same tag and class, such as all the target tiles."""

    position: int
    family: str
    label: str
    pressed: bool


class Search:
    def __init__(self, page):
        self.page, self.tapped = page, None

    async def follow(self, way):
        """Tap along `way` and return the commands sent. The page is reloaded unless it is already on that way."""
        if self.tapped is None or way[: len(self.tapped)] != self.tapped:
            await self.page.reload()
            await self.page.locator(".stage").wait_for()
            self.tapped = ()
        sent = await self.page.evaluate("settled()") if not self.tapped else []
        for control in way[len(self.tapped) :]:
            await click(self.page.locator(ON_STAGE).nth(control.position))
            sent = await self.page.evaluate("settled()")
        self.tapped = way
        return [command for each in sent for command in each.get("answers", [each])]

    async def controls(self):
        return tuple(Control(*each) for each in await self.page.locator(ON_STAGE).evaluate_all(DESCRIBE))

    async def way_to(self, wanted, most):
        """Return the labels of the controls that send `wanted` in `most` taps or fewer, or None.

        The search is breadth first, with two shortcuts. A family that is known to send commands is tried as soon as
        its screen is reached, and the screens whose command came closest to the wanted one are explored first.
        """
        await self.follow(())
        first = await self.controls()
        seen, ways = {first}, [(control,) for control in first]
        sending, silent, closeness = set(), set(), {}

        def priority(way):
            sends = way[-1].family in sending
            return len(way) - sends, not sends, -closeness.get(way[:-1], 0)

        while ways:
            ways.remove(way := min(ways, key=priority))
            family = way[-1].family
            if len(way) == most and family in silent - sending:
                continue
            if sent := await self.follow(way):
                matching = max(sum(command.get(key) == value for key, value in wanted.items()) for command in sent)
                if matching == len(wanted):
                    return [control.label for control in way]
                sending.add(family)
                closeness[way[:-1]] = max(matching, closeness.get(way[:-1], 0))
                continue
            silent.add(family)
            if len(way) < most and (screen := await self.controls()) not in seen:
                seen.add(screen)
                ways += [(*way, control) for control in screen]
        return None


@asynccontextmanager
async def searching(screen):
    page = await screen.page.context.new_page()
    await page.add_init_script(INTERCEPT)
    await page.goto(screen.page.url)
    try:
        yield Search(page)
    finally:
        await page.close()


async def way_to(screen, wanted, *, most):
    async with searching(screen) as search:
        return await search.way_to(wanted, most)

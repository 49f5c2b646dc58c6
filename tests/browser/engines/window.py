"""One person's window in a browser that Playwright cannot drive, with the gestures of `Screen`."""

import time
from abc import ABC, abstractmethod

from tests.browser.screen import DOUBLE_TAP_SECONDS, SHOTS
from tests.process import eventually

LAST_ERROR = "The evening is over"

# An element is found once it is shown, enabled and at rest. As in `Screen`, the draft's card is out of reach.
FIND = r"""const [selector, name, within] = arguments;
const nameOf = (it) => it.ariaLabel ?? (it.labels?.[0] ?? it).textContent;
const groupName = (it) => it.ariaLabel ?? document.getElementById(it.getAttribute("aria-labelledby"))?.textContent;
const starts = (text, start) => text?.trim().toLowerCase().startsWith(start.toLowerCase());
const shown = (root, wanted) => [...(root?.querySelectorAll(wanted) ?? [])].filter(
  (it) => it.checkVisibility() && !it.matches(":disabled, .draft *"));
const top = shown(document, "dialog[open]").at(-1) ?? document;
const root = within ? shown(top, "[role=group]").findLast((it) => starts(groupName(it), within)) : top;
const found = shown(root, selector).find((it) => starts(nameOf(it), name));
if (!found) return null;
found.scrollIntoView({ block: "nearest" });
const place = () => JSON.stringify(found.getBoundingClientRect());
const before = place();
return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(
  () => (found.isConnected && place() === before ? found : null));"""

NOTE_CLICK = "window.clicked = false; arguments[0].addEventListener('click', () => (window.clicked = true));"
CENTRE = "const { x, y, width, height } = arguments[0].getBoundingClientRect(); return [x + width / 2, y + height / 2];"


class Window(ABC):
    # The driver raises these when the page has changed between finding an element and using it.
    CHANGED: tuple[type[Exception], ...]

    def __init__(self, name):
        self.name, self.tapped = name, 0

    @abstractmethod
    def run(self, script, *arguments): ...

    @abstractmethod
    def goto(self, address): ...

    @abstractmethod
    def reload(self): ...

    @abstractmethod
    def noted_errors(self): ...

    @abstractmethod
    def sweep(self, start, end): ...

    @abstractmethod
    def save_picture(self, path): ...

    @abstractmethod
    def close(self): ...

    def until(self, what, check, **limit):
        def attempt():
            try:
                return check()
            except self.CHANGED:
                return None

        return eventually(attempt, f"{self.name}: {what}", **limit)

    def has_size(self, size):
        self.until(f"a window of {size}", lambda: self.run("return [innerWidth, innerHeight]") == [*size])

    def find(self, selector, name="", **limit):
        return self.until(f"finding {selector} {name}", lambda: self.run(FIND, selector, name, None), **limit)

    def tap(self, name, within=None, selector="button"):
        """A button that is disabled or redrawn at the last moment misses the click, which is then made again."""

        def is_clicked():
            if not (button := self.run(FIND, selector, name, within)):
                return False
            self.run(NOTE_CLICK, button)
            time.sleep(max(0, self.tapped + DOUBLE_TAP_SECONDS - time.monotonic()))
            button.click()
            self.tapped = time.monotonic()
            return self.run("return window.clicked")

        self.until(f"a tap on {selector} {name}", is_clicked)

    def go(self, title):
        """The composer's big button."""
        self.tap(title, selector=".go")

    def fill(self, label, text):
        self.find("input", label).send_keys(text)

    def drag(self, pawn, by):
        x, y = map(round, self.run(CENTRE, self.find(".pawn", pawn)))
        self.sweep((x, y), (x + by[0], y + by[1]))

    def text(self, selector="body"):
        script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.innerText).join(' ')"
        return " ".join(self.run(script, selector).split()).lower()

    def sees(self, text, selector="body"):
        self.until(f"seeing {text}", lambda: text.lower() in self.text(selector))

    def sees_picture(self, selector):
        script = "return document.querySelector(arguments[0])?.naturalWidth"
        self.until(f"the loading of {selector}", lambda: self.run(script, selector))

    def shot(self, moment):
        SHOTS.mkdir(exist_ok=True)
        self.save_picture(SHOTS / f"{self.name}-{moment}.png")

    def fits(self, moment):
        """A screenshot, and nothing wider than the window."""
        self.shot(moment)
        assert self.run("return document.documentElement.scrollWidth <= innerWidth"), f"{self.name}, {moment}"

    def errors(self):
        """One last error is thrown on purpose, to prove that errors are noted, and that none is still on its way."""
        self.run("setTimeout(() => { throw new Error(arguments[0]); })", LAST_ERROR)
        self.until("the noting of an error", lambda: any(LAST_ERROR in each for each in self.noted_errors()))
        return [f"{self.name}: {each}" for each in self.noted_errors() if LAST_ERROR not in each]

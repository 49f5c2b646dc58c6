"""Stock Firefox, through Mozilla's own Marionette, which needs no driver program."""

import re
import shutil

from marionette_driver import errors
from marionette_driver.marionette import Marionette

from tests.browser.engines.window import Window
from tests.process import free_port

PREFERENCES = {
    # Marionette turns off updates and telemetry. With no name resolved, nothing else can leave the machine either.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "devtools.console.stdout.content": True,
    # Three browsers draw without a graphics card, so they are spared frames and processes.
    "layout.frame_rate": 20,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.webextensions.remote": False,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
}
# A window cannot be as narrow as a phone, so it is the page's frame that is sized.
RESIZE = """const [width, height] = [...arguments].map((length) => `${length}px`);
const frame = gBrowser.selectedBrowser.style;
Object.assign(frame, { minWidth: width, maxWidth: width, minHeight: height, maxHeight: height });"""
# The browser's own scripts write to the same log.
PAGE_ERROR = re.compile(r"^JavaScript error: (?!resource:|chrome:|moz-src:)|Content-Security-Policy")


class Firefox(Window):
    CHANGED = (
        errors.StaleElementException,
        errors.ElementClickInterceptedException,
        errors.ElementNotInteractableException,
    )

    def __init__(self, name, folder, size):
        super().__init__(name)
        self.log = folder / "firefox.log"
        found = shutil.which("firefox-esr") or shutil.which("firefox")
        assert found, "These tests need Firefox on PATH: install the `firefox-esr` package."
        self.driver = Marionette(
            app="fxdesktop",
            bin=found,
            port=free_port(),
            headless=True,
            prefs=PREFERENCES,
            workspace=str(folder),
            gecko_log=str(self.log),
        )
        self.driver.start_session()
        with self.driver.using_context("chrome"):
            self.driver.execute_script(RESIZE, size)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def goto(self, address):
        self.driver.navigate(address)

    def reload(self):
        self.driver.refresh()

    def noted_errors(self):
        return list(filter(PAGE_ERROR.search, self.log.read_text(errors="replace").splitlines()))

    def sweep(self, start, end):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*start).pointer_down().pointer_move(*end, duration=100).pointer_up().perform()

    def save_picture(self, path):
        path.write_bytes(self.driver.screenshot(format="binary", full=False))

    def close(self):
        self.driver.cleanup()

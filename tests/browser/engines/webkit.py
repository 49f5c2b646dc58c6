"""WebKitGTK, which has Safari's engine, through Selenium and on a virtual display."""

import os
import subprocess
from contextlib import ExitStack

from PIL import ImageGrab
from selenium.common import exceptions
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.browser.engines.window import Window
from tests.process import program

# There is no graphics card, session bus or screen reader to wait for.
ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "NO_AT_BRIDGE": "1",
    "GIO_USE_PROXY_RESOLVER": "dummy",
}
# An automated WebKit keeps no log and runs no script ahead of the page's, so errors are noted once it has loaded.
NOTE_ERRORS = """for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(type, ({ message, reason, blockedURI }) => {
    const noted = JSON.parse(sessionStorage.errors ?? "[]");
    sessionStorage.errors = JSON.stringify([...noted, `${type}: ${message ?? reason ?? blockedURI}`]);
  });"""


class WebKit(Window):
    CHANGED = (
        exceptions.StaleElementReferenceException,
        exceptions.ElementClickInterceptedException,
        exceptions.ElementNotInteractableException,
    )

    def __init__(self, name, folder, size):
        super().__init__(name)
        # Given the driver's path, Selenium downloads nothing.
        driver = program("WebKitWebDriver", "webkit2gtk-driver")
        # The browser's own toolbar would keep its window wider than a phone.
        style = folder / "gtk-3.0/gtk.css"
        style.parent.mkdir()
        style.write_text("* { min-width: 0; padding: 0; }")
        with ExitStack() as started:
            command = [program("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x900x24"]
            display = started.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            started.callback(display.terminate)
            self.display = f":{display.stdout.readline().strip()}"
            own = {"DISPLAY": self.display, "XDG_CONFIG_HOME": str(folder)}
            service = WebKitGTKService(
                driver, log_output=str(folder / "webkit.log"), env=os.environ | ENVIRONMENT | own
            )
            options = WebKitGTKOptions()
            options.add_argument("--automation")
            self.driver = started.enter_context(WebKitGTK(options, service))
            toolbar, (width, height) = self.run("return outerHeight - innerHeight"), size
            self.driver.set_window_rect(0, 0, width, toolbar + height)
            self.page_box = (0, toolbar, width, toolbar + height)
            self.started = started.pop_all()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def goto(self, address):
        self.driver.get(address)
        self.run(NOTE_ERRORS)

    def reload(self):
        self.driver.refresh()
        self.run(NOTE_ERRORS)

    def noted_errors(self):
        return self.run("return JSON.parse(sessionStorage.errors ?? '[]')")

    def sweep(self, start, end):
        actions = ActionChains(self.driver, duration=100).w3c_actions
        actions.pointer_action.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        actions.perform()

    def save_picture(self, path):
        """The driver sometimes never answers a request for a screenshot, so this reads the display."""
        self.run("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        ImageGrab.grab(self.page_box, xdisplay=self.display).save(path, compress_level=1)

    def close(self):
        self.started.close()

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser import chromium
from tests.browser.screen import HOST, Screen
from tests.browser.windows import LAPTOP, PHONE

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
async def browser():
    flags = ["--disable-quic", "--no-proxy-server", f"--host-resolver-rules=MAP {HOST} 127.0.0.1"]
    flags += ["--ignore-certificate-errors"]  # A context's own option does not cover a service worker's script.
    # A test's pages are too short-lived to repay compiling their script, and no graphics card is worth emulating.
    flags += ["--js-flags=--no-opt --no-maglev --no-sparkplug --single-threaded-gc"]
    flags += ["--disable-gpu", "--disable-software-rasterizer"]
    flags += [f"--disable-features={','.join(chromium.DISABLED)}"]
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=chromium.program(), args=flags)
        yield launched
        await launched.close()


@pytest.fixture
async def screens(browser, request):
    """Opens a browser context for each seat. A script error or accessibility fault on any of them fails the test."""
    opened = []

    async def open_screen(name, *, phone=True, locale="en-GB", kind=Screen, **options):
        opened.append(await kind.open(browser, f"{request.node.name}-{name}", phone=phone, locale=locale, **options))
        return opened[-1]

    yield open_screen
    for screen in opened:
        await screen.shot("end")
        await screen.page.context.close()
    errors = [error for screen in opened for error in screen.errors]
    assert not errors, "\n".join(errors)


@pytest.fixture
def sit(server, screens, table):
    """Seats a hero's player on a phone, or the GM on a laptop."""

    async def open_seat(name, locale="en-GB"):
        is_gm = name == "gm"
        screen = await screens(f"{name}-{locale}", phone=not is_gm, size=LAPTOP if is_gm else PHONE, locale=locale)
        return await screen.sit(server.url, table, table.gm if is_gm else table.seats[name])

    return open_seat

"""A launch gives the operator their key, by opening their browser with it. A second launch finds the first."""

import threading
import time
import webbrowser
from contextlib import suppress

import httpx

from energy_table.cli.terminal import say
from energy_table.sharing import private_files
from energy_table.tables import credentials

STARTING_SECONDS = 10


def operator_link(address: str, key: str) -> str:
    return f"{address}/#/operator/{key}"


def _note_of(database: str) -> str:
    return f"running-{credentials.key_of(database)[:16]}"


def note_running(database: str, address: str, key: str) -> None:
    """Without this note, a second launch only says that the database is in use."""
    with suppress(OSError):
        private_files.write(_note_of(database), {"address": address, "key": key})


def running_link(database: str, *, wait: bool) -> str | None:
    """This returns the operator's link of this database's server. With `wait`, it may still be starting."""
    deadline = time.monotonic() + (STARTING_SECONDS if wait else 0)
    while True:
        with suppress(httpx.HTTPError, KeyError):
            note = private_files.read(_note_of(database))
            asking = {"Authorization": f"Bearer {note['key']}"}
            answer = httpx.get(f"{note['address']}/api/operator/sharing", headers=asking, trust_env=False)
            if answer.is_success and answer.headers.get("content-type") == "application/json":
                return operator_link(note["address"], note["key"])
        if time.monotonic() >= deadline:
            return None
        time.sleep(0.3)


def open_browser(link: str) -> None:
    if not webbrowser.open(link):
        say("no_browser", link=link)


def open_browser_meanwhile(link: str) -> None:
    """Some browsers are waited for until they close. The port already listens, so the page waits for the server."""
    threading.Thread(target=open_browser, args=[link], daemon=True).start()

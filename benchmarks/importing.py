"""This benchmark measures the memory that it takes to import a campaign at the limit, and to export it again."""

import asyncio
import resource
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path

from benchmarks.load import POWERS, Fight, running_server, set_up
from benchmarks.upload import noise
from energy_protocol.base import MAX_CHARACTERS
from energy_table.storage.campaign_file import Campaign, JournalRow, write
from energy_table.storage.file_replays import StoredStep
from energy_table.storage.limits import MAX_CAMPAIGN_MEGABYTES, MAX_IMAGE_MEGABYTES, MEGABYTE
from energy_table.values import replace
from tests.files import imported
from tests.process import Server
from tests.remote import Remote
from tests.sheets import sheet

TARGET_BYTES = 1_500_000_000
COMMANDS = 120
LONGEST_SECONDS = 1200


async def played(server: Server) -> Remote:
    fight = Fight(table := set_up(server))
    await fight.connect([server.port])
    for _ in range(COMMANDS):
        await fight.play()
    return table


def write_the_largest(table: Remote, path: Path) -> None:
    """The roster and the images are at their limits, and a real fight's entries are repeated to fill the rest.

    They come without their replay, of which a file holds only so much.
    """
    extra = table.do("add_character", sheet=sheet("Extra", (6, 6, 6), POWERS))["character"]
    state, entries, _ = imported(table.request("GET", "export").content)
    webp = noise(1000, 1000, 1, "WEBP", lossless=True)
    images = {f"image{number}": webp for number in range(MAX_IMAGE_MEGABYTES * MEGABYTE // len(webp))}
    extras = (
        replace(state.characters[extra], id=f"extra{number}", portrait=portrait)
        for number, portrait in zip(range(MAX_CHARACTERS - len(state.characters)), cycle(images))
    )
    state = replace(state, characters=state.characters | {each.id: each for each in extras})
    room = MAX_CAMPAIGN_MEGABYTES * MEGABYTE - len(images) * len(webp) * 4 // 3 - MEGABYTE // 10
    with path.open("wb") as file:

        def journal() -> Iterator[JournalRow]:
            for number, entry in enumerate(cycle(entries)):
                if file.tell() > room:
                    return
                yield entry._replace(entry=f"entry{number}", step=StoredStep())

        write(Campaign(state, journal(), images.items()), file)


def resident_bytes(pid: int) -> int:
    """This counts the process and all its descendants."""
    with suppress(OSError):
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        children = [int(child) for each in lists for child in each.read_text().split()]
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        return pages * resource.getpagesize() + sum(map(resident_bytes, children))
    return 0


@contextmanager
def reported(title: str, server: Server) -> Iterator[None]:
    samples, done, began = [resident_bytes(server.process.pid)], threading.Event(), time.perf_counter()

    def watch() -> None:
        while not done.wait(0.02):
            samples.append(resident_bytes(server.process.pid))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()
    seconds = time.perf_counter() - began
    print(f"{title}: {seconds:.0f} s, from {samples[0] / 1e6:.0f} MB to a peak of {max(samples) / 1e6:.0f} MB")
    assert max(samples) < TARGET_BYTES


def main() -> None:
    with running_server() as server:
        table, path = asyncio.run(played(server)), server.folder / "campaign.json"
        write_the_largest(table, path)
        table.http.timeout = LONGEST_SECONDS
        # The server's subprocesses inherit this cap.
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (TARGET_BYTES, TARGET_BYTES))
        with path.open("rb") as file, reported(f"Importing {path.stat().st_size / MEGABYTE:.1f} MB", server):
            answer = table.http.post("/api/tables/import", content=file)
            assert answer.is_success, answer.text
        table.sit_at(answer.json())
        table.http.headers["Authorization"] = f"Bearer {table.gm['token']}"
        with reported("Exporting it", server), table.http.stream("GET", f"{table.path}/export") as export:
            size = sum(map(len, export.raise_for_status().iter_bytes()))
        print(f"The export weighs {size / MEGABYTE:.1f} MB")

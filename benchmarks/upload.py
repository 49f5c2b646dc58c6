"""How much a large upload delays other seats' commands. Run by `make bench`, on loopback, in under a minute."""

import io
import json
import random
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from socket import create_server
from typing import Any

import httpx
from PIL import Image
from websockets.sync.client import connect

UPLOADS = 3
PAUSE_SECONDS = 0.005


@contextmanager
def running_server() -> Iterator[httpx.Client]:
    with create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        command = [str(Path(sys.executable).with_name("energy-table")), "serve", "--host", "127.0.0.1"]
        options = ["--port", str(port), "--database", f"sqlite:///{folder}/bench.db"]
        with subprocess.Popen(command + options, stdout=subprocess.DEVNULL) as process:
            try:
                http = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)
                for _ in range(200):
                    with suppress(httpx.TransportError):
                        http.get("/healthz")
                        break
                    time.sleep(0.1)
                yield http
            finally:
                process.terminate()


def noise(width: int, height: int, grain: int, kind: str, **options: Any) -> bytes:
    """Noise compresses badly, so it is the slowest thing of its size to decode and encode."""
    small = (width // grain, height // grain)
    image = Image.frombytes("RGB", small, random.Random(0).randbytes(3 * small[0] * small[1]))
    file = io.BytesIO()
    image.resize((width, height), Image.Resampling.NEAREST).save(file, kind, **options)
    return file.getvalue()


def delays_during(play: Callable[[], None], work: Callable[[], object]) -> list[float]:
    worker, delays = threading.Thread(target=work), []
    worker.start()
    while worker.is_alive():
        started = time.perf_counter()
        play()
        delays.append(1000 * (time.perf_counter() - started))
        time.sleep(PAUSE_SECONDS)
    return delays


def main() -> None:
    images = {
        "PNG, 2650 x 2650": noise(2650, 2650, 1, "PNG"),
        "JPEG, 9000 x 12000": noise(9000, 12000, 8, "JPEG", quality=88),
    }
    with running_server() as http:
        gm = http.post("/api/tables", json={"name": "Bench"}).json()
        path, as_gm = f"/api/tables/{gm['table']}", {"Authorization": f"Bearer {gm['token']}"}
        player = http.post(f"{path}/seats", json={"invite": gm["invite"], "name": "Player"}).json()
        ids = map(str, count())

        def do(**command: Any) -> Any:
            return http.post(f"{path}/commands", json={"id": next(ids), **command}, headers=as_gm).json()["result"]

        sheet = {"name": "Hero", "rank": 5, "energy": 5, "recovery": 5, "vigour": 5}
        (hero,) = do(type="start_encounter", combatants=[do(type="add_character", sheet=sheet, seat=player["seat"])])[
            "combatants"
        ]
        with connect(f"ws://127.0.0.1:{http.base_url.port}{path}/ws", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": player["token"]}))

            def play() -> None:
                socket.send(json.dumps({"id": next(ids), "type": "end_turn", "actor": hero}))
                while (kind := json.loads(socket.recv(10))["type"]) != "accepted":
                    assert kind != "refused"

            def report(title: str, work: Callable[[], object]) -> None:
                delays = delays_during(play, work)
                median = statistics.median(delays)
                print(f"{title:28} {len(delays):5} commands, median {median:.1f} ms, worst {max(delays):.1f} ms")

            def upload(image: bytes) -> None:
                for _ in range(UPLOADS):
                    http.post(f"{path}/images?purpose=background", content=image, headers=as_gm).raise_for_status()

            report("No upload", lambda: time.sleep(3))
            for name, image in images.items():
                report(f"{name}, {len(image) / 1e6:.0f} MB", partial(upload, image))


if __name__ == "__main__":
    main()

"""A real server process on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

COMMAND = Path(sys.executable).with_name("energy-table")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, command=COMMAND):
        self.folder, self.command, self.port = folder, command, free_port()
        self.database = folder / "tables.db"
        self.log = folder / "server.log"
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        arguments = [self.command, "serve", "--port", str(self.port), "--database", f"sqlite:///{self.database}"]
        environment = {name: value for name, value in os.environ.items() if not name.startswith("ENERGY_TABLE_")}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(arguments, stdout=log, stderr=log, cwd=self.folder, env=environment)
        for _ in range(600):
            assert self.process.poll() is None, self.log.read_text()
            with suppress(httpx.TransportError):
                httpx.get(f"{self.url}/healthz", trust_env=False).raise_for_status()
                return
            time.sleep(0.05)
        raise TimeoutError("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

"""A stand-in for the far side of a tunnel, on loopback.

It is an HTTPS proxy, so that the server and the browser reach names under tunnel.test without asking any resolver. It
answers for an agent that is alive, shows ngrok's warning page, and serves cloudflared's releases.
"""

import asyncio
import json
import os
import signal
import ssl
import sys
import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import trustme

from tests.process import HANG_SECONDS, free_port

STAND_INS = Path(__file__).with_name("stand_ins")
NGROK_TOKEN = "2abcDEFghiJKLmnoPQRstuVWXyz_4StandInTokenOfAnAccount"
RELEASES = "https://releases.tunnel.test/latest"
CLOUDFLARED = f'#!/bin/sh\nexec "{sys.executable}" "{STAND_INS}/quick_tunnel.py" "$@"\n'.encode()
WARNING_PAGE = b"""<!doctype html><html lang="en"><title>ngrok</title><p>You are about to visit a free endpoint.
<button onclick="document.cookie = 'abuse_interstitial=1'; location.reload()">Visit Site</button>"""


def is_alive(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def _answer(status, body=b"", **headers):
    lines = [f"{name.replace('_', '-')}: {value}" for name, value in {"content_length": len(body), **headers}.items()]
    return "\r\n".join([f"HTTP/1.1 {status} Edge", "connection: close", *lines, "", ""]).encode() + body


class Edge:
    """`behave` sets what the agents do. `fault` makes the edge itself `deaf`, or `over_quota`."""

    def __init__(self, folder):
        self.folder, self.port, self.fault, self.release = folder / "edge", free_port(), None, CLOUDFLARED
        self.proxy, self.warned = f"http://127.0.0.1:{self.port}", []
        (self.folder / "bin").mkdir(parents=True)
        (self.folder / "starts").touch()
        self.behave("work")
        self.install("cloudflared", CLOUDFLARED)
        self.install("browser", f'#!/bin/sh\necho "$1" >> "{self.folder}/opened"\n'.encode())
        (self.folder / "opened").touch()
        authority = trustme.CA()
        authority.cert_pem.write_to_path(self.folder / "authority.pem")
        self.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("*.tunnel.test").configure_cert(self.tls)
        self.environment = {
            "STAND_IN_EDGE": str(self.folder),
            "PATH": str(self.folder / "bin"),
            "PYTHONPATH": str(STAND_INS),
            "BROWSER": str(self.folder / "bin/browser"),
            "SSL_CERT_FILE": str(self.folder / "authority.pem"),
            "NGROK_AUTHTOKEN": "",
            **dict.fromkeys(("https_proxy", "HTTPS_PROXY"), self.proxy),
            **dict.fromkeys(("no_proxy", "NO_PROXY"), ""),
            **{name: str(folder / "home") for name in ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")},
        }

    def install(self, name, script):
        (self.folder / "bin" / name).write_bytes(script)
        (self.folder / "bin" / name).chmod(0o755)

    def behave(self, behaviour):
        (self.folder / "next").write_text(behaviour)
        (self.folder / "next").replace(self.folder / "behaviour")

    @property
    def agents(self):
        return [json.loads(line)["pid"] for line in (self.folder / "starts").read_text().splitlines()]

    @property
    def opened(self):
        """These are the links that the server has opened a browser with."""
        return (self.folder / "opened").read_text().split()

    def kill_agent(self):
        os.kill(self.agents[-1], signal.SIGKILL)

    def client(self, address):
        trusting = ssl.create_default_context(cafile=self.folder / "authority.pem")
        return httpx.Client(base_url=address, proxy=self.proxy, verify=trusting, trust_env=False, timeout=HANG_SECONDS)

    def __enter__(self):
        listening = threading.Event()

        async def run():
            self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
            server = await asyncio.start_server(self._accept, "127.0.0.1", self.port)
            listening.set()
            await self._stop.wait()
            server.close()

        self._thread = threading.Thread(target=asyncio.run, args=[run()])
        self._thread.start()
        listening.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _accept(self, reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            hostname = (await reader.readuntil(b"\r\n\r\n")).split()[1].decode().partition(":")[0]
            if hostname.endswith(".tunnel.test") and self.fault != "deaf":
                writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
                await writer.start_tls(self.tls)
                head = await reader.readuntil(b"\r\n\r\n")
                if answer := self._own_answer(hostname, head.decode("latin-1").lower()):
                    writer.write(answer)
                    await writer.drain()
                else:
                    await self._forward(self._agent_for(hostname), head, reader, writer)
        writer.close()

    def _agent_for(self, hostname):
        with suppress(FileNotFoundError):
            agent = json.loads((self.folder / hostname).read_text())
            return agent if is_alive(agent["pid"]) else None
        return None

    def _own_answer(self, hostname, head):
        if hostname == urlsplit(RELEASES).hostname:
            if head.startswith("get /latest/"):
                return _answer(302, location="/download")
            return _answer(200, self.release) if self.release else _answer(404)
        is_ngrok = "ngrok" in hostname
        if self._agent_for(hostname) is None:
            return _answer(404, b"Offline", ngrok_error_code="ERR_NGROK_3200") if is_ngrok else _answer(530, b"1033")
        if is_ngrok and self.fault == "over_quota":
            return _answer(403, ngrok_error_code="ERR_NGROK_727")
        passes = ("ngrok-skip-browser-warning:", "abuse_interstitial=", "upgrade: websocket")
        if is_ngrok and "user-agent: mozilla" in head and not any(each in head for each in passes):
            self.warned.append(head.split()[1])
            return _answer(200, WARNING_PAGE, content_type="text/html", ngrok_error_code="ERR_NGROK_6024")
        return None

    async def _forward(self, agent, head, reader, writer):
        """A connection carries one request, so that each is judged. It ends with its agent."""
        origin = urlsplit(agent["origin"])
        inner_reader, inner_writer = await asyncio.open_connection(origin.hostname, origin.port)
        lines = head.split(b"\r\n")[:-2]
        if b"upgrade: websocket" not in head.lower():
            lines = [each for each in lines if not each.lower().startswith(b"connection:")] + [b"Connection: close"]
        inner_writer.write(b"\r\n".join([*lines, b"X-Forwarded-For: 203.0.113.7", b"", b""]))

        async def pipe(source, sink):
            with suppress(OSError):
                while data := await source.read(65536):
                    sink.write(data)
                    await sink.drain()

        pipes = [asyncio.create_task(pipe(*ends)) for ends in ((reader, inner_writer), (inner_reader, writer))]
        try:
            while is_alive(agent["pid"]) and not any(each.done() for each in pipes):
                await asyncio.wait(pipes, timeout=0.1, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for each in pipes:
                each.cancel()
            inner_writer.close()

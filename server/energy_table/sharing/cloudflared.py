"""A quick tunnel of Cloudflare's needs no account, and has a new name each time that it starts."""

import asyncio
import os
import re
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from energy_table.sharing.tunnel import LOOK_EVERY_SECONDS, Tunnel, TunnelFailed, child


@asynccontextmanager
async def opened(program: Path, origin: str) -> AsyncIterator[Tunnel]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        metrics_at = f"127.0.0.1:{probe.getsockname()[1]}"
    # The user's own variables and config.yaml would turn this into one of their named tunnels.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        config = Path(folder, "quick.yaml")
        config.write_text("no-autoupdate: true\n")  # noqa: ASYNC240
        # Some versions keep a quick tunnel to UDP unless the protocol is named, and many networks block that.
        options = ["--config", str(config), "--protocol", "auto", "--metrics", metrics_at, "--url", origin]
        async with (
            child("until_stdin_closes", [str(program), "tunnel", *options], Path(folder), environment) as running,
            httpx.AsyncClient(base_url=f"http://{metrics_at}", trust_env=False, verify=False) as metrics,
        ):
            hostname = ""

            async def is_connected() -> bool:
                if running.has_ended:
                    said = running.lines()
                    too_often = any(re.search(r"\b(429|1015)\b", line) for line in said[-3:])
                    raise TunnelFailed(
                        "stopped" if hostname else "too_often" if too_often else "refused", "".join(said[-1:])
                    )
                with suppress(httpx.HTTPError):
                    return (await metrics.get("/ready")).is_success
                return False

            while not hostname:
                await asyncio.sleep(LOOK_EVERY_SECONDS)
                if await is_connected():
                    with suppress(httpx.HTTPError, ValueError, KeyError):
                        hostname = (await metrics.get("/quicktunnel")).json()["hostname"]
            yield Tunnel(f"https://{hostname}", False, is_connected)


def is_a_quick_tunnel(address: str) -> bool:
    """Such an address, typed by the GM, dies with the evening."""
    return address.lower().partition("://")[2].partition("/")[0].endswith(".trycloudflare.com")

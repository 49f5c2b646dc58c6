"""This is how uvicorn runs the application."""

import sys

import uvicorn
from starlette.types import ASGIApp

from energy_table.api.requests import MAX_FRAME_BYTES
from energy_table.api.uvicorn_protocols import CycleFreeHttp, DirectWebSocket, FewConnectionsHttp

# A proxy that reuses a connection just as we close it answers 502. cloudflared keeps one for 90 s, and Caddy for 120 s.
IDLE_CONNECTION_SECONDS = 130
# After a restart every page connects at once, and one that finds the queue full waits seconds before it tries again.
# The system lowers this to its own limit.
BACKLOG = 8192


def uvicorn_config(application: ASGIApp, trusted_proxies: str, platform: str = sys.platform) -> uvicorn.Config:
    windows = platform == "win32"
    return uvicorn.Config(
        application,
        # Windows's usual loop stops listening for good when a client leaves before it has been accepted.
        loop="asyncio:SelectorEventLoop" if windows else "auto",
        http=FewConnectionsHttp if windows else CycleFreeHttp,
        ws=DirectWebSocket,
        backlog=BACKLOG,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=trusted_proxies,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # Compression would halve the throughput, and frames are small.
        timeout_keep_alive=IDLE_CONNECTION_SECONDS,
        timeout_graceful_shutdown=5,
    )

"""The supervisor starts a tunnel, checks that its address leads back to this very server, and restarts it if it ends.

A tunnel that has never worked is not tried again, since the cause needs a person. One that has worked is tried until
the operator stops it.
"""

import asyncio
import logging
import os
import secrets
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from functools import partial
from typing import NamedTuple, TypeAlias

import httpx

from energy_protocol.operating import Share, SharingState, SharingStatus, TunnelKind
from energy_table.sharing import cloudflared, cloudflared_program, ngrok_endpoint, private_files
from energy_table.sharing.tunnel import Tunnel, TunnelFailed

log = logging.getLogger(__name__)
INSTANCE_HEADER = "X-Energy-Table-Instance"
_Opener: TypeAlias = Callable[[], AbstractAsyncContextManager[Tunnel]]


class Delays(NamedTuple):
    """All are in seconds."""

    to_start: float = 45
    between_looks: float = 1
    before_first_check: float = 2  # A resolver that is asked for a new name too early remembers that there is none.
    between_checks: float = 60  # Each check counts against ngrok's monthly allowance of requests.
    to_answer: float = 10
    before_doubting: float = 20
    before_restarting: float = 120
    first_pause: float = 2
    longest_pause: float = 120  # Cloudflare refuses an address that asks for new tunnels too often.


class Supervisor:
    """`origin` is where a tunnel reaches this server. `on_change` hears of each new state."""

    def __init__(self, origin: str, on_change: Callable[[SharingStatus], None], delays: Delays | None = None) -> None:
        self.instance = secrets.token_hex(8)
        self._origin, self._on_change, self._delays = origin, on_change, delays or Delays()
        self._state: SharingState = "off"
        self._kind: TunnelKind | None = None
        self._address: str | None = None
        self._failure: TunnelFailed | None = None
        self._token_to_retry = ""
        self._task: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()

    @property
    def is_on(self) -> bool:
        """This is true for as long as a tunnel may be letting strangers in."""
        return self._task is not None and not self._task.done()

    @property
    def address(self) -> str | None:
        return None if self._state == "checking" else self._address

    def status(self) -> SharingStatus:
        saved = private_files.read("sharing")
        status: SharingStatus = {
            "state": self._state,
            "kind": self._kind or ("ngrok" if saved.get("token") else saved.get("kind")),
            "address": self.address,
            "has_token": bool(_saved_token()),
            "has_sdk": ngrok_endpoint.has_sdk(),
            "has_cloudflared": cloudflared_program.find() is not None,
        }
        if self._failure:
            status["problem"], status["detail"] = self._failure.problem, self._failure.detail
        return status

    async def start(self, asked: Share) -> None:
        """Asking again for the tunnel that is running changes nothing, so that a double tap keeps its address."""
        pasted = ngrok_endpoint.token_in(asked.token or "") or ("" if asked.kind else self._token_to_retry)
        token = pasted or _saved_token()
        kind = asked.kind or self.status()["kind"] or ("ngrok" if token else "cloudflared")
        async with self._lock:
            if self.is_on and kind == self._kind and not asked.token:
                return
            await self._end_task()
            self._kind, self._token_to_retry = kind, ""
            self._task = asyncio.create_task(self._run(kind, token, asked.fetch))
            self._become("starting")

    async def stop(self) -> None:
        async with self._lock:
            await self._end_task()
            self._kind, self._token_to_retry = None, ""
            self._become("off")

    def forget_token(self) -> None:
        self._token_to_retry = ""
        private_files.write("sharing", {})

    async def _end_task(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def _become(self, state: SharingState, address: str | None = None, failure: TunnelFailed | None = None) -> None:
        is_news = (state, address, str(failure)) != (self._state, self._address, str(self._failure))
        self._state, self._address, self._failure = state, address, failure
        if is_news:
            log.info("sharing", extra={"state": state, "problem": failure and failure.problem})
            self._on_change(self.status())

    async def _run(self, kind: TunnelKind, token: str, fetch: bool) -> None:
        try:
            await self._keep_open(await self._opener(kind, token, fetch), partial(_remember, kind, token))
        except TunnelFailed as failure:
            if failure.problem != "bad_token":  # The token is not saved yet, and another try must not ask for it again.
                self._token_to_retry = token
            self._become("failed", failure=failure)
        except OSError as error:
            self._become("failed", failure=TunnelFailed("not_saved", str(error)))
        except Exception as error:  # The page would otherwise say for ever that the tunnel is opening.
            log.exception("the tunnel's supervisor failed")
            self._become("failed", failure=TunnelFailed("refused", str(error)))

    async def _opener(self, kind: TunnelKind, token: str, fetch: bool) -> _Opener:
        if kind == "ngrok":
            if not ngrok_endpoint.has_sdk() or not token:
                raise TunnelFailed("no_token" if ngrok_endpoint.has_sdk() else "no_sdk")
            return partial(ngrok_endpoint.opened, token, self._origin)
        if (program := cloudflared_program.find()) is None:
            if not fetch:
                raise TunnelFailed("no_cloudflared")
            self._become("fetching")
            program = await cloudflared_program.fetch()
            self._become("starting")
        return partial(cloudflared.opened, program, self._origin)

    async def _keep_open(self, opener: _Opener, remember: Callable[[], None]) -> None:
        has_worked, pause = False, self._delays.first_pause
        while True:
            began = time.monotonic()
            try:
                async with AsyncExitStack() as held:
                    tunnel = await self._within_time(held, opener)
                    if not has_worked:
                        remember()
                    has_worked = True
                    await self._watch(tunnel, await held.enter_async_context(await asyncio.to_thread(self._client)))
            except TunnelFailed as failure:
                if not has_worked or failure.problem == "bad_token":
                    raise
                self._become("reconnecting", failure=failure)
            if time.monotonic() - began > self._delays.longest_pause:
                pause = self._delays.first_pause
            await asyncio.sleep(pause)
            pause = min(2 * pause, self._delays.longest_pause)

    async def _within_time(self, held: AsyncExitStack, opener: _Opener) -> Tunnel:
        try:
            async with asyncio.timeout(self._delays.to_start):
                return await held.enter_async_context(opener())
        except TimeoutError:
            raise TunnelFailed("no_answer") from None

    def _client(self) -> httpx.AsyncClient:
        """This reads the system's certificates, which is too slow for the event loop."""
        return httpx.AsyncClient(headers=ngrok_endpoint.SKIP_THE_WARNING_PAGE, timeout=self._delays.to_answer)

    async def _watch(self, tunnel: Tunnel, client: httpx.AsyncClient) -> None:
        """This ends only by raising. A connected tunnel is not restarted if that would change its address."""
        delays, address = self._delays, tunnel.address
        self._become("checking", address)
        connected_at = answered_at = time.monotonic()
        check_at = connected_at + (0 if tunnel.lasting else delays.before_first_check)
        while True:
            now = time.monotonic()
            if not await tunnel.is_connected():
                check_at = answered_at = now
                self._become("reconnecting", address)
            elif (connected_at := now) >= check_at:
                if (failure := await self._check(client, address)) is None:
                    check_at = answered_at = now + delays.between_checks
                    self._become("open", address)
                else:
                    # The checks slow down as the silence grows.
                    check_at = now + min((now - answered_at) / 2, delays.between_checks)
                    if now - answered_at >= delays.before_doubting or failure.problem == "over_quota":
                        self._become("unconfirmed", address, failure)
            if now - (answered_at if tunnel.lasting else connected_at) > delays.before_restarting:
                raise self._failure or TunnelFailed("no_answer")
            await asyncio.sleep(delays.between_looks)

    async def _check(self, client: httpx.AsyncClient, address: str) -> TunnelFailed | None:
        with suppress(httpx.HTTPError, httpx.InvalidURL):
            answer = await client.get(f"{address}/healthz")
            if answer.headers.get(INSTANCE_HEADER) == self.instance:
                return None
            code = answer.headers.get("ngrok-error-code", "")
            return TunnelFailed(ngrok_endpoint.problem_in(code) or "no_answer", code or f"HTTP {answer.status_code}")
        return TunnelFailed("no_answer")


def _saved_token() -> str:
    return private_files.read("sharing").get("token") or os.environ.get("NGROK_AUTHTOKEN", "")


def _remember(kind: TunnelKind, token: str) -> None:
    """Only what has worked is saved, so a mistyped token never replaces a good one."""
    private_files.write(
        "sharing", private_files.read("sharing") | {"kind": kind} | ({"token": token} if kind == "ngrok" else {})
    )

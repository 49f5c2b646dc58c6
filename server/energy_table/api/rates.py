"""Rates limit how much one seat or one address may ask. Each process counts on its own."""

import asyncio
import ipaddress
import math
import time
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import Enum

from starlette.types import Scope

from energy_protocol.refusals import Reason, Refused

# A draft is billed at least this much, so drafts can take at most half of a seat's frames and leave the rest for play.
LEAST_DRAFTING_SECONDS = 0.01
MAX_DRAFTING_AT_ONCE = 50


class Rate(Enum):
    """Each rate is an amount a second, and the size of the burst that is allowed first."""

    REQUESTS = 30, 600  # Each address has its own count.
    NEW_TABLES = 1 / 60, 30  # Each address has its own count, which includes wrong passwords.
    FRAMES = 50, 500  # Each key to a seat has its own count.
    COMMANDS = 10, 150  # Each seat has its own count.
    QUOTES = 1000, 10_000  # Each seat has its own count of the amounts priced in previews.
    DRAFTING = 0.25, 2  # Each seat has its own count of the CPU seconds spent on its drafts and their previews.
    HEAVY_WORK = 1 / 5, 30  # Each address has its own count of uploads, exports and work in a subprocess.
    OWN_PHRASE = 1 / 10, 30  # Each seat has its own count of the times that it asks for its phrase, or uses it.
    GUESSES = 1 / 300, 10  # Each address has its own count of wrong phrases, so no one address exhausts ALL_GUESSES.
    ALL_GUESSES = 1 / 60, 60  # Each table's door has its own count, and the front page has another.


class Rates:
    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        self._clear_at: dict[tuple[Rate, Hashable], float] = {}
        self._open: Counter[Hashable] = Counter()

    def seconds_to_wait(self, rate: Rate, who: Hashable, amount: float = 1) -> float:
        """The limit is a leaky bucket, stored as the time at which it will be empty."""
        (a_second, burst), now = rate.value, time.monotonic()
        backlog = max(0, self._clear_at.get((rate, who), now) - now)
        return max(0, backlog + (amount - burst) / a_second) if self.enabled else 0

    def spend(self, rate: Rate, who: Hashable, amount: float = 1) -> None:
        if wait := self.seconds_to_wait(rate, who, amount):
            raise Refused(Reason.TOO_FAST, seconds=math.ceil(wait))
        self._charge(rate, who, amount)

    def _charge(self, rate: Rate, who: Hashable, amount: float) -> None:
        if self.enabled:
            now = time.monotonic()
            self._clear_at[rate, who] = max(now, self._clear_at.get((rate, who), now)) + amount / rate.value[0]

    @asynccontextmanager
    async def turn_to_draft(self, seat_id: str) -> AsyncIterator[None]:
        """Past its rate, drafting waits and is not refused: its cost depends on the fight more than on the person."""
        with self.holding((Rate.DRAFTING, seat_id), self.limit_if_enabled(MAX_DRAFTING_AT_ONCE)):
            while wait := self.seconds_to_wait(Rate.DRAFTING, seat_id, 0):  # noqa: ASYNC110
                await asyncio.sleep(wait)
            yield

    @contextmanager
    def billed_as_drafting(self, seat_id: str, least: float = LEAST_DRAFTING_SECONDS) -> Iterator[None]:
        """Nothing may be awaited inside, or the seat would pay for whatever else the event loop did meanwhile."""
        began = time.thread_time()
        try:
            yield
        finally:
            self._charge(Rate.DRAFTING, seat_id, max(least, time.thread_time() - began))

    @asynccontextmanager
    async def drafting(self, seat_id: str, least: float = LEAST_DRAFTING_SECONDS) -> AsyncIterator[None]:
        """This waits for the seat's turn, and bills what is inside, which must await nothing."""
        async with self.turn_to_draft(seat_id):
            with self.billed_as_drafting(seat_id, least):
                yield

    def refund(self, rate: Rate, who: Hashable) -> None:
        if (rate, who) in self._clear_at:
            self._clear_at[rate, who] -= 1 / rate.value[0]

    @contextmanager
    def holding(self, what: Hashable, most: float) -> Iterator[None]:
        if self._open[what] >= most:
            raise Refused(Reason.TOO_MANY_AT_ONCE, limit=most)
        self._open[what] += 1
        try:
            yield
        finally:
            self._open[what] -= 1
            if not self._open[what]:
                del self._open[what]

    def limit_if_enabled(self, most: int) -> float:
        """A limit for one address or one seat does not apply when the rates are off."""
        return most if self.enabled else math.inf

    def forget_idle(self) -> None:
        now = time.monotonic()
        self._clear_at = {key: at for key, at in self._clear_at.items() if at > now}


def address_of(scope: Scope) -> str:
    """Behind a trusted proxy, uvicorn has already put the real client here. An IPv6 /64 counts as one address."""
    host: str = (scope.get("client") or ("",))[0]
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))

"""Who is connected to a table, and what each is sent. Shared text is encoded once for each audience."""

import asyncio
from collections.abc import Callable

from pydantic_core import to_json

from energy_protocol import PROTOCOL
from energy_protocol.frames import CLOSE_REVOKED, CLOSE_TRY_AGAIN, Operation, Pointed, Presence, ServerFrame, Snapshot
from energy_table.rules.state import State
from energy_table.storage.commit import Commit
from energy_table.tables import journal
from energy_table.views import patch
from energy_table.views.audience import Audience, audience_of
from energy_table.views.table import Views

MAX_BACKLOG_CHARACTERS = 1_000_000


class Listener:
    """One socket's outbox. `seat` is None when the GM looks on as a player; `key` is the one that opened it."""

    __slots__ = ("_backlog", "_frames", "_wake", "closing", "key", "on_close", "seat")

    def __init__(self, seat: str | None, key: str | None = None) -> None:
        self.seat, self.key = seat, key
        self.closing: tuple[int, str] | None = None
        self.on_close: Callable[[], object] | None = None
        self._frames: list[str] = []
        self._backlog = 0
        self._wake: asyncio.Future[None] | None = None

    def send(self, frame: ServerFrame) -> None:
        self.send_text(to_json(frame).decode())

    def send_text(self, text: str) -> None:
        """A reader that falls too far behind is dropped: it gets a snapshot when it comes back."""
        if self._backlog > MAX_BACKLOG_CHARACTERS:
            self.close(CLOSE_TRY_AGAIN, "Too far behind: connect again.")
        if self.closing is None:
            self._backlog += len(text) if self._frames else 0  # one frame may be as large as a campaign's view
            self._frames.append(text)
            self._ring()

    def close(self, code: int, reason: str) -> None:
        if self.closing is None:
            self.closing, self._frames = (code, reason), []
            self._ring()
            if self.on_close is not None:
                self.on_close()

    def _ring(self) -> None:
        if self._wake is not None and not self._wake.done():
            self._wake.set_result(None)

    async def next_texts(self) -> list[str]:
        """None are left once it is closing."""
        while not self._frames and self.closing is None:
            self._wake = asyncio.get_running_loop().create_future()
            await self._wake
        texts, self._frames, self._backlog = self._frames, [], 0
        return texts


class Listeners:
    """`tell_others` passes who is online here, and pings on the map, to the other servers."""

    def __init__(self, tell_others: Callable[[Presence | Pointed], None]) -> None:
        self._all: list[Listener] = []
        self._tell_others = tell_others
        self._elsewhere: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self._all)

    @property
    def here(self) -> list[str]:
        return sorted({listener.seat for listener in self._all if listener.seat})

    def add(self, listener: Listener, views: Views, now: float) -> None:
        before = self.here
        self._all.append(listener)
        listener.send(_snapshot(views, listener, now))
        if self.here == before:
            listener.send(self._presence())
        else:
            self._presence_changed()

    def remove(self, listener: Listener) -> None:
        before = self.here
        self._all.remove(listener)
        if self.here != before:
            self._presence_changed()

    def set_elsewhere(self, seats: set[str]) -> None:
        if seats != self._elsewhere:
            self._elsewhere = seats
            self.send(self._presence())

    def _presence(self) -> Presence:
        return {"type": "presence", "online": sorted(self._elsewhere.union(self.here))}

    def _presence_changed(self) -> None:
        self.send(self._presence())
        self._tell_others({"type": "presence", "online": self.here})

    def point(self, frame: Pointed) -> None:
        self.send(frame)
        self._tell_others(frame)

    def send(self, frame: ServerFrame) -> None:
        text = to_json(frame).decode()
        for listener in self._all:
            listener.send_text(text)

    def close_the_revoked(self, state: State) -> None:
        for listener in self._all:
            if listener.key and (listener.key not in state.keys or state.keys[listener.key].opens != "seat"):
                listener.close(CLOSE_REVOKED, "This link has been withdrawn.")

    def send_snapshots(self, views: Views, now: float) -> None:
        for listener in self._all:
            if listener.closing is None:
                listener.send(_snapshot(views, listener, now))

    def send_updates(self, old: Views, new: Views, state: State, commit: Commit) -> None:
        """Nothing goes to a seat for which nothing changed. One whose role has changed starts afresh."""
        shared: dict[Audience, str] = {}
        stamp = to_json(journal.stamp(commit)).decode()
        for listener in self._all:
            if listener.closing is not None:
                continue
            seat = state.seats[listener.seat] if listener.seat else None
            if seat and old.own[seat.id]["you"]["role"] != seat.role:
                listener.send(_snapshot(new, listener, commit.time))
                continue
            audience = audience_of(seat)
            if audience not in shared:
                shared[audience] = _listed(patch.between(old.shared[audience], new.shared[audience]))
            operations = shared[audience]
            if seat and (own := _listed(patch.between(old.own[seat.id], new.own[seat.id]))):
                operations = f"{operations},{own}" if operations else own
            events = journal.events_for(commit, audience) if journal.is_addressed(commit, state, seat) else None
            if events:
                listener.send_text(f'{{"type":"update","patch":[{operations}],"events":{events},"entry":{stamp}}}')
            elif operations:
                listener.send_text(f'{{"type":"update","patch":[{operations}],"events":[]}}')


def _snapshot(views: Views, listener: Listener, now: float) -> Snapshot:
    return {"type": "snapshot", "protocol": PROTOCOL, "now": now, "view": views.of(listener.seat)}


def _listed(operations: list[Operation]) -> str:
    """JSON without its brackets, so that a seat's own operations can follow its audience's."""
    return to_json(operations)[1:-1].decode() if operations else ""

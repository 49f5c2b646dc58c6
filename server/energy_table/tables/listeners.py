"""Who is connected to a table, and what each is sent. Shared text is encoded once for each audience."""

import asyncio
from collections import deque

from pydantic_core import to_json

from energy_protocol import PROTOCOL
from energy_protocol.base import Role
from energy_protocol.frames import Operation, ServerFrame
from energy_table.rules.state import State
from energy_table.storage.commit import Commit
from energy_table.tables import journal
from energy_table.views import patch
from energy_table.views.table import Views

MAX_BACKLOG = 512


class Listener:
    """One socket's outbox. `seat` is None when the GM looks on as a player."""

    __slots__ = ("_frames", "_wake", "overrun", "seat")

    def __init__(self, seat: str | None) -> None:
        self.seat = seat
        self.overrun = False
        self._frames: deque[str] = deque()
        self._wake: asyncio.Future[None] | None = None

    def send(self, frame: ServerFrame) -> None:
        self.send_text(to_json(frame).decode())

    def send_text(self, text: str) -> None:
        """A reader that falls too far behind is dropped: it gets a snapshot when it comes back."""
        if len(self._frames) >= MAX_BACKLOG:
            self.overrun = True
            self._frames.clear()
        if not self.overrun:
            self._frames.append(text)
        if self._wake is not None and not self._wake.done():
            self._wake.set_result(None)

    async def next_text(self) -> str | None:
        """None once the reader has been dropped."""
        while not self._frames and not self.overrun:
            self._wake = asyncio.get_running_loop().create_future()
            await self._wake
        return None if self.overrun else self._frames.popleft()


class Listeners:
    def __init__(self) -> None:
        self._all: list[Listener] = []

    def __bool__(self) -> bool:
        return bool(self._all)

    def add(self, listener: Listener, views: Views, now: float) -> None:
        before = self._online()
        self._all.append(listener)
        listener.send({"type": "snapshot", "protocol": PROTOCOL, "now": now, "view": views.of(listener.seat)})
        if self._online() == before:
            listener.send({"type": "presence", "online": before})
        else:
            self.send({"type": "presence", "online": self._online()})

    def remove(self, listener: Listener) -> None:
        before = self._online()
        self._all.remove(listener)
        if self._online() != before:
            self.send({"type": "presence", "online": self._online()})

    def _online(self) -> list[str]:
        return sorted({listener.seat for listener in self._all if listener.seat})

    def send(self, frame: ServerFrame) -> None:
        text = to_json(frame).decode()
        for listener in self._all:
            listener.send_text(text)

    def send_snapshots(self, views: Views, now: float) -> None:
        for listener in self._all:
            listener.send({"type": "snapshot", "protocol": PROTOCOL, "now": now, "view": views.of(listener.seat)})

    def send_updates(self, old: Views, new: Views, state: State, commit: Commit) -> None:
        """Nothing goes to a seat for which nothing changed."""
        shared: dict[Role, str] = {}
        stamp = to_json(journal.stamp(commit)).decode()
        for listener in self._all:
            seat = state.seats[listener.seat] if listener.seat else None
            role = seat.role if seat else "player"
            if role not in shared:
                shared[role] = _listed(patch.between(old.shared[role], new.shared[role]))
            operations = shared[role]
            if seat and (own := _listed(patch.between(old.own[seat.id], new.own[seat.id]))):
                operations = f"{operations},{own}" if operations else own
            events = journal.events_for(commit, role) if journal.is_addressed(commit, state, seat) else None
            if events:
                listener.send_text(f'{{"type":"update","patch":[{operations}],"events":{events},"entry":{stamp}}}')
            elif operations:
                listener.send_text(f'{{"type":"update","patch":[{operations}],"events":[]}}')


def _listed(operations: list[Operation]) -> str:
    """JSON without its brackets, so that a seat's own operations can follow its audience's."""
    return to_json(operations)[1:-1].decode() if operations else ""

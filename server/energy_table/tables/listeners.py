"""This module tracks a table's sockets and sends them frames. Shared text is encoded once for each viewpoint."""

import logging
from collections.abc import Callable
from typing import Protocol

from energy_protocol import PROTOCOL
from energy_protocol.encoding import to_json
from energy_protocol.frames import CLOSE_REVOKED, CLOSE_TRY_AGAIN, Operation, Pointed, Presence, ServerFrame, Snapshot
from energy_protocol.prices import Prices
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.storage.commit import Commit, audience_of
from energy_table.tables import journal
from energy_table.teamwork.table import TeamViews
from energy_table.views import patch
from energy_table.views.table import NO_TEAM, Views
from energy_table.views.turn_prices import NO_PRICES
from energy_table.views.viewpoint import Viewpoint, viewpoint_of

log = logging.getLogger(__name__)
_UPDATE = b'{"type":"update","patch":[%b],%b'
_NO_EVENTS = b'"events":[]}'


class Connection(Protocol):
    def write(self, text: bytes) -> None:
        """This sends one frame and does not wait."""

    def disconnect(self, code: int, reason: str) -> None: ...


class Listener:
    """A listener is one socket, opened with `key`. Its `seat` is None when the GM looks on as a player.

    `prices` are those that it was last sent, or None if it does not want any.
    """

    __slots__ = ("closed", "connection", "key", "prices", "seat")

    def __init__(
        self, connection: Connection, seat: str | None, key: str | None = None, *, wants_prices: bool = False
    ) -> None:
        self.connection, self.seat, self.key, self.closed = connection, seat, key, False
        self.prices = NO_PRICES if wants_prices else None

    def send(self, frame: ServerFrame) -> None:
        self.connection.write(to_json(frame))

    def close(self, code: int, reason: str) -> None:
        self.closed = True
        self.connection.disconnect(code, reason)


class Listeners:
    """`tell_cluster` passes who is online here, and pings on the map, to the other servers."""

    def __init__(self, tell_cluster: Callable[[Presence | Pointed], None]) -> None:
        self._all: list[Listener] = []
        self._tell_cluster = tell_cluster
        self._elsewhere: set[str] = set()
        self._sent_away = False
        self._team: TeamViews = {}

    def __bool__(self) -> bool:
        return bool(self._all)

    @property
    def here(self) -> list[str]:
        return sorted({listener.seat for listener in self._all if listener.seat})

    def add(self, listener: Listener, views: Views, now: float) -> None:
        before = self.here
        self._all.append(listener)
        if self._sent_away:
            self.send_away()
            return
        listener.send(self._snapshot(views, listener, now))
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
        self._tell_cluster({"type": "presence", "online": self.here})

    def point(self, frame: Pointed) -> None:
        self.send(frame)
        self._tell_cluster(frame)

    def send(self, frame: ServerFrame) -> None:
        text = to_json(frame)
        for listener in self._all:
            listener.connection.write(text)

    def close_revoked(self, state: State) -> None:
        for listener in self._all:
            if listener.key and (listener.key not in state.keys or state.keys[listener.key].opens != "seat"):
                listener.close(CLOSE_REVOKED, "This link has been withdrawn.")

    def send_away(self) -> None:
        """This also holds for a socket that was already on its way here."""
        self._sent_away = True
        for listener in self._all:
            listener.close(CLOSE_TRY_AGAIN, "The table is being reloaded.")

    def _snapshot(self, views: Views, listener: Listener, now: float) -> Snapshot:
        view = views.of(listener.seat, self._team.get(listener.seat, NO_TEAM))
        snapshot: Snapshot = {"type": "snapshot", "protocol": PROTOCOL, "now": now, "view": view}
        if listener.prices is not None:
            listener.prices = snapshot["prices"] = _prices_for(listener, views)
        return snapshot

    def send_snapshots(self, views: Views, team: TeamViews, now: float) -> None:
        self._team = team
        for listener in self._all:
            if not listener.closed:
                listener.send(self._snapshot(views, listener, now))

    def send_team(self, team: TeamViews) -> None:
        earlier, self._team = self._team, team
        for listener in self._all:
            if not listener.closed and (operations := _team_changes(earlier, team, listener)):
                listener.connection.write(_UPDATE % (operations, _NO_EVENTS))

    def send_updates(self, old: Views, new: Views, team: TeamViews, state: State, commit: Commit) -> None:
        """A seat for which nothing changed gets nothing. A seat whose role has changed gets a snapshot."""
        earlier, self._team = self._team, team
        shared: dict[Viewpoint, tuple[bytes, bytes]] = {}
        priced: list[tuple[Listener, bytes, bytes]] = []
        for listener in self._all:
            if listener.closed:
                continue
            seat = state.seats[listener.seat] if listener.seat else None
            viewpoint = viewpoint_of(seat)
            if viewpoint not in shared:
                changes = _listed(patch.between(old.shared[viewpoint], new.shared[viewpoint]))
                shared[viewpoint] = changes, _ending(commit, viewpoint)
            operations, ending = shared[viewpoint]
            if seat and (before := old.own[seat.id]) is not new.own[seat.id]:
                if before["you"]["role"] != seat.role:
                    listener.send(self._snapshot(new, listener, commit.time))
                    continue
                if own := _listed(patch.between(before, new.own[seat.id])):
                    operations = b"%b,%b" % (operations, own) if operations else own
            if earlier is not team and (drafts := _team_changes(earlier, team, listener)):
                operations = b"%b,%b" % (operations, drafts) if operations else drafts
            if journal.is_a_players_own(commit, seat):
                ending = _ending(commit, viewpoint, seat)
            if commit.addressees and not audience_of(commit.addressees).includes(state, seat):
                ending = _NO_EVENTS
            if listener.prices is not None and (listener.prices is not NO_PRICES or new.has_prices_for(seat)):
                priced.append((listener, operations, ending))
            else:
                _update(listener, operations, ending)
        # Pricing a turn takes longer than all the rest, so the other seats get their updates first.
        for listener, operations, ending in priced:
            if (prices := _prices_for(listener, new)) != listener.prices:
                listener.prices, ending = prices, b'"prices":%b,%b' % (to_json(prices), ending)
            _update(listener, operations, ending)


def _update(listener: Listener, operations: bytes, ending: bytes) -> None:
    if operations or ending is not _NO_EVENTS:
        listener.connection.write(_UPDATE % (operations, ending))


def _prices_for(listener: Listener, views: Views) -> Prices:
    try:
        return views.prices_for(listener.seat)
    except Exception:  # This is a bug of ours. The update must still go out, and the page can ask for previews.
        log.exception("a turn could not be priced")
        return NO_PRICES


def _ending(commit: Commit, viewpoint: Viewpoint, reader: Seat | None = None) -> bytes:
    events = journal.events_for(commit, viewpoint)
    return (
        b'"events":%b,"entry":%b}' % (events.encode(), to_json(journal.stamp(commit, reader))) if events else _NO_EVENTS
    )


def _team_changes(old: TeamViews, new: TeamViews, listener: Listener) -> bytes:
    before, after = old.get(listener.seat, NO_TEAM), new.get(listener.seat, NO_TEAM)
    return b"" if before == after else _listed(patch.between(before, after))


def _listed(operations: list[Operation]) -> bytes:
    """The JSON list loses its brackets, so that a seat's own operations can be appended to its viewpoint's."""
    return to_json(operations)[1:-1] if operations else b""

"""A live table is held in memory. It writes one commit at a time, and broadcasts and answers only what is on disk.

Another process may write to the same table. A commit takes the next sequence number, which the database gives to one
writer only. The loser reads what it missed, and tries its command again on the newer state.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import IO, NamedTuple, TypeAlias

from pydantic_core import from_json
from sqlalchemy.exc import SQLAlchemyError

from energy_protocol.commands.base import Command, OwnerCommand
from energy_protocol.commands.encounter import Rewind, Undo
from energy_protocol.commands.memory import NameFight
from energy_protocol.commands.teamwork import Intend
from energy_protocol.frames import Accepted, Pointed, Presence, RefusedFrame, Result
from energy_protocol.marks import Mark, marked
from energy_protocol.refusals import Reason, Refusal, Refused
from energy_protocol.studies import RewindLosses
from energy_protocol.view import View
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.rules.table import seats
from energy_table.storage import state_json
from energy_table.storage.commit import Commit, CommitKind
from energy_table.storage.limits import MAX_TABLE_MEGABYTES, MEGABYTE
from energy_table.storage.store import Store, Stored
from energy_table.tables import automatic, computer, credentials, metrics, preparing
from energy_table.tables.failures import log_failure
from energy_table.tables.listeners import Listeners
from energy_table.tables.team_drafts import DraftRecord, TeamDrafts
from energy_table.tables.timer import Timer
from energy_table.tables.undo import losses, rewind, undo
from energy_table.teamwork.table import Teamwork
from energy_table.values import replace
from energy_table.views.table import Views

log = logging.getLogger(__name__)
# A server that is behind tends to lose again, so it must outlast a seat's whole burst on another server.
MAX_RACES = 200
MAX_BEHIND = 100

Meter: TypeAlias = Callable[[], AbstractContextManager[None]]


class Sources(NamedTuple):
    """Tests replace the clock and the source of ids."""

    now: Callable[[], float] = time.time
    new_id: Callable[[], str] = credentials.new_id


class LiveTable:
    def __init__(
        self,
        table_id: str,
        stored: Stored,
        store: Store,
        sources: Sources,
        tell_cluster: Callable[[Presence | Pointed | DraftRecord], None] = lambda _: None,
    ) -> None:
        self.id = table_id
        self.store = store
        self.sources = sources
        self.views = Views(stored.state)
        self.drafts = TeamDrafts(table_id, store, stored, self.views, tell_cluster)
        self.listeners = Listeners(tell_cluster)
        self.gone = False
        self._stored = stored
        self._write_uncertain = False
        self._retired = False
        self._paced_from = stored.time
        self._unattended = 0
        self._thinking = False
        self._lock = asyncio.Lock()
        self._timer = Timer(lambda: self.do_what_is_due())

    @property
    def state(self) -> State:
        return self._stored.state

    @property
    def last_commit_time(self) -> float:
        return self._stored.time

    @property
    def sequence(self) -> int:
        return self._stored.sequence

    @property
    def teamwork(self) -> Teamwork:
        return self.drafts.teamwork

    def view_of(self, seat_id: str) -> View:
        return self.views.of(seat_id, self.teamwork.team_of(seat_id))

    async def export(self, reader: Seat, file: IO[bytes]) -> None:
        await self.store.export(self.id, self._stored, reader, file)

    async def losses_of_a_rewind(self, entry: str) -> RewindLosses:
        return await losses(self.store, self.id, self._stored, entry)

    @property
    def is_idle(self) -> bool:
        return not self.listeners and not self._lock.locked() and not self._timer.is_set and self.drafts.is_written

    async def submit(
        self, seat_id: str | None, command: Command, key: str | None = None, meter: Meter = nullcontext
    ) -> Accepted | RefusedFrame:
        """`seat_id` is None for the server's own commands. `key` must still open the seat once the lock is held.

        `meter` surrounds the work on a draft, and none of the waiting.
        """
        started = time.perf_counter()
        async with self._lock:
            answer = await self._answer(command, self._handle(seat_id, command, key, meter))
        metrics.COMMAND_SECONDS.observe(time.perf_counter() - started)
        (metrics.ACCEPTED if answer["type"] == "accepted" else metrics.COMMANDS.labels(answer["code"])).inc()
        return answer

    async def submit_or_raise(self, command: Command, seat_id: str | None = None, key: str | None = None) -> Result:
        """This is for a command that a route makes, by default as the server's own."""
        if (answer := await self.submit(seat_id, command, key))["type"] == "refused":
            raise Refused.again(answer["details"])
        return answer["result"]

    async def _answer(self, command: Command, handling: Awaitable[Accepted | RefusedFrame]) -> Accepted | RefusedFrame:
        try:
            answer = await handling
        except Refused as failure:
            answer = refused(command.id, failure.refusal)
        except SQLAlchemyError as error:
            log_failure(error, self.id)
            answer = refused(command.id, Reason.NOT_SAVED.refusal())
        except Exception:  # This is a bug of ours, and it costs only this command.
            log.exception("a command failed", extra={"table": self.id, "command": command.type})
            answer = refused(command.id, Reason.SERVER_FAULT.refusal())
        self.set_timer()
        return answer

    async def _handle(
        self, seat_id: str | None, command: Command, key: str | None, meter: Meter
    ) -> Accepted | RefusedFrame:
        """An accepted command costs no read. A refused one may be a repeat, or may have met an outdated state."""
        for _ in range(MAX_RACES):
            failed_write = False
            try:
                if key is not None:
                    seats.seat_for(self.state, key)
                seat = self.state.seats[seat_id] if seat_id else None
                if isinstance(command, Intend) and seat is not None:
                    with meter():
                        return self._intend(seat, command)
                return await self._commit(seat, command)
            except Refused as failure:
                refusal = failure.refusal
            except SQLAlchemyError as error:
                log_failure(error, self.id)
                refusal, failed_write = Reason.NOT_SAVED.refusal(), True
            moved = await self._catch_up_locked()
            if seat_id and command.id and (first := await self.store.commit_of_command(self.id, seat_id, command.id)):
                if first.sequence > self._stored.sequence:
                    await self._catch_up_locked()
                return {"type": "accepted", "id": command.id, "result": from_json(first.result)}
            if failed_write or not moved:
                return refused(command.id, refusal)
        return refused(command.id, Reason.NOT_SAVED.refusal())

    def _require_writable(self) -> None:
        if self.gone or self._retired:
            raise Refused(Reason.REVOKED if self.gone else Reason.NOT_SAVED)

    def _intend(self, seat: Seat, command: Intend) -> Accepted:
        """A draft is outside the state, so it makes no commit."""
        self._require_writable()
        self.drafts.intend(seat, command, round(self.sources.now(), 3))
        self.listeners.send_team(self.teamwork.by_seat)
        return {"type": "accepted", "id": command.id, "result": {}}

    async def _commit(self, seat: Seat | None, command: Command, kind: CommitKind = "play") -> Accepted:
        old, now, new_id = self._stored, round(self.sources.now(), 3), self.sources.new_id
        self._require_writable()
        if old.table_bytes > MAX_TABLE_MEGABYTES * MEGABYTE and not isinstance(command, OwnerCommand | seats.IssueKey):
            raise Refused(Reason.TABLE_FULL, megabytes=MAX_TABLE_MEGABYTES)
        if isinstance(command, Undo) and seat is not None:
            prepared = await undo(self.store, self.id, old, seat, command, now, new_id)
        elif isinstance(command, Rewind) and seat is not None:
            prepared = await rewind(self.store, self.id, old, seat, command, now, new_id)
        else:
            prepared = preparing.prepare(old, seat, command, now, new_id, kind)
            await self._require_stored(seat, command)

        outcome = prepared.outcome
        views = self.views.then(outcome.state)  # This comes first, so a state that cannot be shown is never stored.
        commit = preparing.as_commit(prepared, self.id, old, seat, command, new_id(), now)
        self._write_uncertain = True  # If the write raises, it may or may not have reached the disk.
        if not await self.store.append(commit, outcome.state):
            raise Refused(Reason.NOT_SAVED)
        self._write_uncertain = False
        self._adopt(commit, outcome.state, views)
        return {"type": "accepted", "id": command.id, "result": outcome.result}

    def _adopt(self, commit: Commit, state: State, views: Views) -> None:
        earlier, keys = self.views, self.state.keys
        if automatic.restarts_the_pace(self.state, state):
            self._paced_from = commit.time
        self.views, self._stored = views, Stored.after(commit, state)
        self._unattended = 0 if commit.seat else self._unattended + 1
        if state.keys is not keys:
            self.listeners.close_revoked(state)
        self.drafts.follow(self._stored, views, commit.command if commit.kind == "play" else None)
        self.listeners.send_updates(earlier, views, self.teamwork.by_seat, state, commit)

    async def read_drafts(self) -> None:
        if records := await self.drafts.read():
            await self.merge_drafts(records, are_written=True)

    async def merge_drafts(self, records: Sequence[DraftRecord], *, are_written: bool = False) -> None:
        """A record from another server may arrive before the news of the commit that it follows."""
        if any(each.sequence > self.sequence for each in records):
            await self.catch_up()
        async with self._lock:
            await self.drafts.merge(records, are_written=are_written)
            self.listeners.send_team(self.teamwork.by_seat)
            self.drafts.write_soon()

    async def keep_images(self, seat: Seat, *webps: bytes) -> list[str]:
        """This stores images that `seat` has uploaded, and returns their ids."""
        named = {self.sources.new_id(): webp for webp in webps}
        await self.store.images.add(self.id, named, seat.id, self.sources.now(), self.state.images())
        return list(named)

    async def _require_stored(self, seat: Seat | None, command: Command) -> None:
        """The rules know only the state, so what a command names outside it is checked here."""
        if seat is not None:
            for image_id in marked(Mark.IMAGE, command):
                await self._require_image(seat, image_id)
        if isinstance(command, NameFight) and command.fight and command.fight not in self.state.fights:
            await self._require_opening(command.fight)

    async def _require_image(self, seat: Seat, image_id: str) -> None:
        """A player may show only an image that they uploaded, or else they could reveal the GM's."""
        uploader = await self.store.images.uploader_of(self.id, image_id)
        if uploader is None or (not seat.runs_the_game and uploader != seat.id):
            raise Refused(Reason.NO_SUCH, what="image")

    async def _require_opening(self, entry: str) -> None:
        if all(each.entry != entry for each in (await self.store.timeline(self.id)).openings):
            raise Refused(Reason.NO_SUCH, what="encounter")

    async def catch_up_if_needed(self) -> None:
        """This runs before a view, a snapshot or a pong. A lone server that is sure of its last write skips it."""
        if self.store.database.shared or self._write_uncertain:
            await self.catch_up()

    async def catch_up(self) -> None:
        head = await self.store.head(self.id)
        if head is None or head > self._stored.sequence:
            async with self._lock:
                await self._advance_to(head)
                self.set_timer()

    async def _catch_up_locked(self) -> bool:
        """This returns True if there was anything to catch up on. The caller holds the lock."""
        before = self._stored
        await self._advance_to(await self.store.head(self.id))
        self._write_uncertain = False
        return self._stored is not before

    async def _advance_to(self, head: int | None) -> None:
        """The table adopts what other processes wrote, commit by commit, or reloads if it is far behind."""
        if self._retired:
            return
        if head is None:
            self._stored, self.gone = self._stored._replace(state=replace(self.state, keys={})), True
            self.listeners.close_revoked(self.state)
            raise Refused(Reason.REVOKED)
        if head > self._stored.sequence + MAX_BEHIND and (stored := await self.store.load(self.id)):
            views = Views(stored.state)
            await self.drafts.skip_to(stored, views)
            self._stored, self.views, self._paced_from = stored, views, stored.time
            self.listeners.close_revoked(stored.state)
            self.listeners.send_snapshots(self.views, self.teamwork.by_seat, self.sources.now())
        elif head > self._stored.sequence:
            for commit in await self.store.commits_between(self.id, self._stored.sequence, head):
                state = state_json.carried_forward(self.state, commit.changes)
                self._adopt(commit, state, self.views.then(state))

    def next_due(self) -> automatic.Due | None:
        return automatic.next_due(self.state, self.views, self._paced_from, self._unattended)

    def set_timer(self) -> None:
        due = None if self.gone else self.next_due()
        self._timer.set(None if due is None else due.at - self.sources.now())
        self.drafts.write_soon()

    async def do_what_is_due(self) -> bool:
        """This returns False on failure. Every server with the table open tries, and only the first succeeds."""
        async with self._lock:
            state, due = self.state, self.next_due()
            if due is None or due.at > self.sources.now():
                self.set_timer()
                return True
            if due.kind != "play":
                return await self._commit_due(due)
        return await self._let_the_computer_play(state, due)

    async def _let_the_computer_play(self, state: State, due: automatic.Due) -> bool:
        """The computer thinks without the lock, so people can play meanwhile. If they do, its move is dropped."""
        if self._thinking:
            return True
        self._thinking = True
        try:
            move = computer.think(due.command)
            await asyncio.wait([move])
            async with self._lock:
                if self.state is state and not self._timer.is_stopped:
                    return await self._commit_due(due._replace(command=move.result))
                self.set_timer()
                return True
        finally:
            self._thinking = False

    async def _commit_due(self, due: automatic.Due) -> bool:
        before = self._stored
        await self._answer(Command(type=due.kind), self._commit_once(due))
        return self._stored is not before

    async def _commit_once(self, due: automatic.Due) -> Accepted:
        """The command is not retried if another server was first, because something else may be due by then."""
        try:
            return await self._commit(None, due.command(), due.kind)
        except Refused:
            await self._catch_up_locked()
            raise

    async def retire(self) -> None:
        """Whoever still holds this table can no longer write through it. Its sockets come back to a new one."""
        async with self._lock:
            self._retired = True
            self.close()
            self.listeners.send_away()
            await self.drafts.write()

    def close(self) -> None:
        self._timer.stop()
        self.drafts.close()


def refused(command_id: str | None, refusal: Refusal) -> RefusedFrame:
    return {"type": "refused", "id": command_id, **refusal}

"""A table in memory. It has one commit in flight, and adopts, broadcasts and answers only what is on disk."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy.exc import SQLAlchemyError

from energy_protocol.commands.base import Command
from energy_protocol.commands.encounter import Undo
from energy_protocol.commands.table import SetBackground, SetPortrait
from energy_protocol.frames import Accepted, RefusedFrame
from energy_protocol.refusals import Reason, Refusal, Refused
from energy_table.rules import engine
from energy_table.rules.combat.flow import GoOn
from energy_table.rules.state import Seat, State
from energy_table.storage import formats
from energy_table.storage.campaign_file import Campaign
from energy_table.storage.commit import Commit, CommitKind
from energy_table.storage.store import Store, Stored
from energy_table.tables import automatic, journal, tokens
from energy_table.tables.listeners import Listeners
from energy_table.tables.undo import undo
from energy_table.views.table import Views

log = logging.getLogger(__name__)
RETRY_SECONDS = 1.0


class Sources(NamedTuple):
    """The clock and the ids, which tests replace."""

    now: Callable[[], float] = time.time
    new_id: Callable[[], str] = tokens.new_id


class LiveTable:
    def __init__(self, table_id: str, stored: Stored, store: Store, sources: Sources) -> None:
        self.id = table_id
        self.store = store
        self.sources = sources
        self.views = Views(stored.state)
        self.listeners = Listeners()
        self._stored = stored
        self._in_doubt = False
        self._turnstile = asyncio.Lock()
        self._changed = asyncio.Event()
        self._timer: asyncio.Task[None] | None = None

    @property
    def state(self) -> State:
        return self._stored.state

    async def campaign(self) -> Campaign:
        return await self.store.campaign(self.id, self._stored)

    @property
    def is_idle(self) -> bool:
        return not self.listeners and not self._turnstile.locked() and self._timer is None

    async def submit(self, seat_id: str | None, command: Command) -> Accepted | RefusedFrame:
        """`seat_id` is None for the server's own commands."""
        async with self._turnstile:
            return await self._answer(seat_id, command)

    async def _answer(self, seat_id: str | None, command: Command) -> Accepted | RefusedFrame:
        try:
            answer = await self._handle(seat_id, command)
        except SQLAlchemyError:
            log.exception("table %s: the database failed", self.id)
            answer = refused(command.id, Reason.NOT_SAVED.refusal())
        except Exception:  # our bug: it costs this one command
            log.exception("table %s: %s failed", self.id, command.type)
            answer = refused(command.id, Reason.SERVER_FAULT.refusal())
        self.set_timer()
        return answer

    async def _handle(self, seat_id: str | None, command: Command) -> Accepted | RefusedFrame:
        """A repeated id is looked for only when a command fails, so a new one costs no read."""
        if self._in_doubt:
            await self._reload()
        try:
            answer = await self._commit(self.state.seats[seat_id] if seat_id else None, command)
        except Refused as failure:
            answer = refused(command.id, failure.refusal)
        except SQLAlchemyError:
            log.exception("table %s: a write failed", self.id)
            answer = refused(command.id, Reason.NOT_SAVED.refusal())
            await self._reload()
        if answer["type"] == "accepted" or seat_id is None or command.id is None:
            return answer
        first = await self.store.commit_of_command(self.id, seat_id, command.id)
        return answer if first is None else {"type": "accepted", "id": command.id, "result": from_json(first.result)}

    async def _commit(self, seat: Seat | None, command: Command) -> Accepted | RefusedFrame:
        old, now, new_id = self._stored, round(self.sources.now(), 3), self.sources.new_id
        sequence = old.sequence + 1
        kind: CommitKind
        if isinstance(command, Undo) and seat is not None:
            outcome, told, undo_next = await undo(self.store, self.id, old, seat, command, now, new_id)
            kind = "undo"
        else:
            applied = engine.apply(old.state, seat, command, now, new_id)
            if not isinstance(applied, engine.Outcome):
                return refused(command.id, applied)
            if isinstance(command, SetBackground | SetPortrait) and seat is not None:
                await self._require_image(seat, command.image)
            outcome, told = applied, journal.told(old.state, seat, command, applied)
            kind = _kind(seat, command) if outcome.undoable else "aside"
            undo_next = sequence if outcome.undoable else old.undo_next

        views = Views(outcome.state, self.views)  # before the write: a state that cannot be shown is never stored
        commit = Commit(
            self.id,
            sequence,
            new_id(),
            now,
            formats.FORMAT,
            seat.id if seat else None,
            command.id if seat else None,
            command.model_dump_json(exclude_unset=True),
            to_json(outcome.result).decode(),
            formats.dump_changes(old.state, outcome.state),
            kind,
            undo_next,
            *told,
        )
        self._in_doubt = True  # if the write raises, it may or may not have reached the disk
        if not await self.store.append(commit, outcome.state):
            raise Refused(Reason.NOT_SAVED)
        self._in_doubt = False
        earlier, self.views, self._stored = self.views, views, Stored(outcome.state, sequence, undo_next)
        self.listeners.send_updates(earlier, views, outcome.state, commit)
        return {"type": "accepted", "id": command.id, "result": outcome.result}

    async def _require_image(self, seat: Seat, image_id: str | None) -> None:
        """A player may show only an image of their own, or they could show the GM's."""
        if image_id is not None:
            uploader = await self.store.uploader_of(self.id, image_id)
            if uploader is None or (seat.role != "gm" and uploader != seat.id):
                raise Refused(Reason.NO_SUCH, what="image")

    async def _reload(self) -> None:
        stored = await self.store.load(self.id)
        assert stored is not None
        if stored.sequence != self._stored.sequence:
            self._stored, self.views = stored, Views(stored.state)
            self.listeners.send_snapshots(self.views, self.sources.now())
        self._in_doubt = False

    def set_timer(self) -> None:
        if self._timer is None and automatic.next_due(self.state) is not None:
            self._timer = asyncio.create_task(self._keep_time())
        self._changed.set()

    async def _keep_time(self) -> None:
        """Runs for as long as the server has something to do by itself."""
        while due := automatic.next_due(self.state):
            self._changed.clear()
            if (seconds := due.at - self.sources.now()) > 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), seconds + 0.001)
            elif not await self.do_what_is_due():
                await asyncio.sleep(RETRY_SECONDS)
        self._timer = None

    async def do_what_is_due(self) -> bool:
        """False if it failed."""
        async with self._turnstile:
            due = automatic.next_due(self.state)
            return (
                due is None
                or due.at > self.sources.now()
                or (await self._answer(None, due.command))["type"] == "accepted"
            )

    def close(self) -> None:
        if self._timer is not None:
            self._timer.cancel()


def _kind(seat: Seat | None, command: Command) -> CommitKind:
    if seat is not None:
        return "play"
    return "consequence" if isinstance(command, GoOn) else "order"


def refused(command_id: str | None, refusal: Refusal) -> RefusedFrame:
    return {"type": "refused", "id": command_id, **refusal}

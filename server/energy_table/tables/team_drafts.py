"""A live table keeps its team's drafts in memory, writes them a little later, and shares them with the other servers.

They are outside the commits, so nothing orders them between servers. Each combatant's draft has a version instead, and
the latest wins, in whatever order they arrive and however often.
"""

import asyncio
import hashlib
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json
from sqlalchemy.exc import SQLAlchemyError

from energy_protocol.commands.teamwork import Intend
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.state import State
from energy_table.storage.store import Store, Stored
from energy_table.tables.failures import log_failure
from energy_table.tables.timer import Timer
from energy_table.teamwork import intentions
from energy_table.teamwork.intentions import Intention
from energy_table.teamwork.table import Teamwork
from energy_table.values import Value
from energy_table.views.table import Views

log = logging.getLogger(__name__)
WRITE_AFTER_SECONDS = 3.0
REMEMBERED_IDS = 32
MOST_COMMITS_BEHIND = 5000


class Version(Value, order=True):
    """`sent_as` holds a digest of the seat and id of each of the latest `intend` commands for one combatant."""

    time: float = 0
    sent_as: tuple[str, ...] = ()


class DraftRecord(Value):
    """This is a draft as it stood at the commit `sequence`. One that is over still has a record, to outrank the old."""

    actor: str
    sequence: int
    version: Version
    intention: Intention | None


RECORDS = TypeAdapter(list[DraftRecord])
_NEVER_SET = Version()


class TeamDrafts:
    """`tell_cluster` passes a record to the other servers. Whoever changes the drafts holds the table's lock."""

    def __init__(
        self, table_id: str, store: Store, stored: Stored, views: Views, tell_cluster: Callable[[DraftRecord], None]
    ) -> None:
        self._table_id, self._store, self._tell_cluster = table_id, store, tell_cluster
        self._sequence = stored.sequence
        self._versions: dict[str, Version] = {}
        self._has_changed = False
        self._writing = asyncio.Lock()
        self._timer = Timer(self._write_when_due)
        self.teamwork = Teamwork(stored.state, views, {})

    @property
    def is_written(self) -> bool:
        return not self._has_changed and not self._writing.locked()

    def records(self) -> list[DraftRecord]:
        return [*map(self._record_of, self._versions)]

    def _record_of(self, actor: str) -> DraftRecord:
        return DraftRecord(actor, self._sequence, self._versions[actor], self.teamwork.intentions.get(actor))

    def intend(self, seat: Seat, command: Intend, now: float) -> None:
        """A command that is sent again does nothing, or it would bring back the steps that were played since."""
        digest = hashlib.blake2b(f"{seat.id} {command.id}".encode(), digest_size=8).hexdigest()
        last = self._versions.get(command.actor, _NEVER_SET)
        if digest in last.sent_as:
            return
        self.teamwork = self.teamwork.with_draft(command.actor, self.teamwork.intended(seat, command))
        # The last version may come from a server whose clock is ahead.
        later = max(now, round(last.time + 0.001, 3))
        self._versions[command.actor] = Version(later, (*last.sent_as, digest)[-REMEMBERED_IDS:])
        self._has_changed = True
        self._tell_cluster(self._record_of(command.actor))

    def follow(self, stored: Stored, views: Views, played: str | None) -> None:
        """The drafts follow one commit. `played` is its command, if that was play."""
        state, before, self._sequence = stored.state, self.teamwork.intentions, stored.sequence
        with self._dropping_them_on_a_fault(state, views):
            self.teamwork = self.teamwork.then(state, views, from_json(played) if played and before else {})
        if self._versions:
            left = {actor: version for actor, version in self._versions.items() if actor in state.combatants}
            self._has_changed |= self.teamwork.intentions != before or len(left) < len(self._versions)
            self._versions = left

    async def skip_to(self, stored: Stored, views: Views) -> None:
        """The table was reloaded, and so has not seen the commits on the way."""
        records = await self._brought_to(stored, self.records())
        self._sequence, self._versions = stored.sequence, {}
        self.teamwork = Teamwork(stored.state, views, {})
        self._put(records)

    async def merge(self, records: Sequence[DraftRecord], *, are_written: bool) -> None:
        """A server also writes what it has only heard, in case the one that told it dies first."""
        newer = [each for each in records if each.version > self._versions.get(each.actor, _NEVER_SET)]
        brought = await self._brought_to(Stored(self.teamwork.state, self._sequence), newer)
        self._put(brought)
        are_the_same = [each.intention for each in brought] == [each.intention for each in newer]
        self._has_changed |= bool(newer) and not (are_written and are_the_same)

    async def _brought_to(self, stored: Stored, records: list[DraftRecord]) -> list[DraftRecord]:
        """A record from a commit that this table does not have is outdated too: a backup was restored since."""
        state, head = stored.state, stored.sequence
        usable = [r for r in records if r.actor in state.combatants and 0 <= head - r.sequence <= MOST_COMMITS_BEHIND]
        oldest = min((each.sequence for each in usable if each.intention), default=head)
        played = await self._store.drafts.played_between(self._table_id, oldest, head) if oldest < head else {}
        commands = {sequence: from_json(command) for sequence, command in played.items()}

        def now(record: DraftRecord) -> Intention | None:
            if record.sequence == head:
                return record.intention
            since = (command for sequence, command in commands.items() if sequence > record.sequence)
            return record.intention and intentions.caught_up(record.actor, record.intention, state, since)

        return [DraftRecord(each.actor, head, each.version, now(each)) for each in usable]

    def _put(self, records: list[DraftRecord]) -> None:
        if not records:
            return
        earlier = self.teamwork
        self._versions |= {each.actor: each.version for each in records}
        drafts = {**earlier.intentions, **{each.actor: each.intention for each in records}}
        with self._dropping_them_on_a_fault(earlier.state, earlier.views):
            kept = {actor: each for actor, each in drafts.items() if each}
            self.teamwork = Teamwork(earlier.state, earlier.views, kept, earlier)

    @contextmanager
    def _dropping_them_on_a_fault(self, state: State, views: Views) -> Iterator[None]:
        try:
            yield
        except Exception:  # This is a bug of ours, and it must cost the drafts rather than the fight.
            log.exception("the drafts could not be priced", extra={"table": self._table_id})
            self._has_changed |= bool(self._versions)
            self.teamwork = Teamwork(state, views, {})

    async def read(self) -> list[DraftRecord]:
        """What cannot be read costs only the drafts."""
        try:
            return RECORDS.validate_json(await self._store.drafts.get(self._table_id) or "[]")
        except SQLAlchemyError as error:
            log_failure(error, self._table_id)
        except ValidationError:
            log.warning("the stored drafts are damaged", extra={"table": self._table_id})
        return []

    def write_soon(self) -> None:
        """The delay runs from the first change, so that steady tapping neither hastens the write nor puts it off."""
        if self._has_changed and not self._timer.is_set:
            self._timer.set(WRITE_AFTER_SECONDS)

    async def _write_when_due(self) -> bool:
        await self.write()
        self._timer.set(WRITE_AFTER_SECONDS if self._has_changed else None)
        return True

    async def write(self) -> None:
        """This never raises for the database. The drafts stay in memory, and the next write has them."""
        async with self._writing:
            if not self._has_changed:
                return
            records, self._has_changed = self.records(), False
            text = RECORDS.dump_json(records, exclude_defaults=True).decode() if records else None
            try:
                await self._store.drafts.put(self._table_id, text)
            except SQLAlchemyError as error:
                log_failure(error, self._table_id)
                self._has_changed = True

    def close(self) -> None:
        self._timer.stop()

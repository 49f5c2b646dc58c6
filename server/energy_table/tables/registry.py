"""The registry creates, opens and deletes this server's tables, and drops idle ones from memory."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy.exc import SQLAlchemyError

from energy_protocol.commands.table import ChangeAccess
from energy_protocol.frames import Pointed, Presence
from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import NewTable, TableGrant
from energy_table.rules.flow import RestartGrace
from energy_table.rules.model.seats import Table
from energy_table.rules.model.state import State
from energy_table.rules.table import seats
from energy_table.storage.campaign_file import Campaign
from energy_table.storage.limits import MEGABYTE
from energy_table.storage.store import Store
from energy_table.tables import credentials, metrics
from energy_table.tables.failures import log_failure
from energy_table.tables.live import LiveTable, Sources
from energy_table.tables.team_drafts import DraftRecord

if TYPE_CHECKING:
    from energy_table.tables.cluster import Cluster

log = logging.getLogger(__name__)
IDLE_SECONDS = 300
REFRESH_TRIES, REFRESH_PAUSE_SECONDS = 3, 0.3


class Capacity(NamedTuple):
    tables: int = 10_000
    megabytes: int = 10_000


class TableRegistry:
    def __init__(
        self, store: Store, capacity: Capacity | None = None, is_short_lived: Callable[[str], bool] = lambda _: False
    ) -> None:
        """An address that `is_short_lived` is taken off its table when a later run of the server opens it."""
        self._is_short_lived = is_short_lived
        self.store = store
        self._capacity = capacity or Capacity()
        self._sources = Sources()
        self._tables: dict[str, LiveTable] = {}
        self._opening: dict[str, asyncio.Task[LiveTable]] = {}
        self._last_asked: dict[str, float] = {}
        self._refreshing: set[asyncio.Task[None]] = set()
        self._cluster: Cluster | None = None
        self._pause = asyncio.Lock()
        self._started = self._sources.now()
        metrics.LIVE_TABLES.set_function(self.count_live)

    def count_live(self) -> int:
        return len(self._tables)

    def join_cluster(self) -> None:
        if self.store.database.shared:  # Only a shared database guarantees that psycopg is installed.
            from energy_table.storage.postgres import Postgres
            from energy_table.tables.cluster import Cluster

            assert isinstance(self.store.database, Postgres)
            self._cluster = Cluster(self.store.database, self._tables, self._refresh_soon)

    async def require_room(self, *, new_tables: int) -> None:
        """A full server takes no new table or image, and lets the games that it has go on."""
        used, most = await self.store.tables.usage(), self._capacity
        if (new_tables and used.tables + new_tables > most.tables) or used.size_bytes > most.megabytes * MEGABYTE:
            log.warning("the server is full", extra=used._asdict())
            raise Refused(Reason.SERVER_FULL)

    async def create(self, request: NewTable) -> TableGrant:
        return await self.host(Campaign(State(Table(request.name, request.settings))))

    async def host(self, campaign: Campaign) -> TableGrant:
        """This stores the campaign as a new table, at which only a GM is seated."""
        await self.require_room(new_tables=1)
        table_id, seat_id, token = credentials.new_table_id(), self._sources.new_id(), credentials.new_token()
        invite = credentials.derived(token, campaign.state.table.invite_salt)
        state = seats.with_gm(campaign.state, seat_id, credentials.key_of(token), credentials.key_of(invite))
        await self.store.tables.create(table_id, campaign._replace(state=state), self._sources.now())
        log.info("table created", extra={"table": table_id})
        return {"table": table_id, "seat": seat_id, "token": token, "invite": invite}

    async def delete(self, table: LiveTable) -> None:
        await self.store.tables.delete(table.id)
        await self._refresh(table, table.catch_up)
        log.info("table deleted", extra={"table": table.id})

    async def sweep(self) -> None:
        try:
            for table_id in await self.store.tables.sweep():
                log.info("leftover rows deleted", extra={"table": table_id})
        except SQLAlchemyError as error:
            log_failure(error)

    async def open(self, table_id: str) -> LiveTable:
        table = self._tables.get(table_id)
        if table is None or table.gone:
            async with self._pause:
                if table_id not in self._opening:
                    self._opening[table_id] = asyncio.create_task(self._load(table_id))
                opening = self._opening[table_id]
            table = await asyncio.shield(opening)
        self._last_asked[table_id] = time.monotonic()
        return table

    async def _load(self, table_id: str) -> LiveTable:
        try:
            if (table := self._tables.get(table_id)) and not table.gone:  # It was loaded after a pause, by another.
                return table
            table = await self.read(table_id)
            if table.state.encounter:
                await self._refresh(table, table.read_drafts)
            self._tables[table_id] = table
            if self._cluster:
                self._cluster.follow(table)
            if table.last_commit_time < self._started and self._is_short_lived(table.state.table.address):
                await table.submit(None, ChangeAccess(type="change_access", address=""))
            if table.state.asking.window is not None:
                await table.submit(None, RestartGrace())
            table.set_timer()
            return table
        finally:
            del self._opening[table_id]

    @asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """Meanwhile no table is in memory, so the store may be changed under them. Every page then reconnects."""
        async with self._pause:
            await asyncio.gather(*self._opening.values(), return_exceptions=True)
            while self._tables:
                await self._tables.popitem()[1].retire()
            yield

    async def state_of(self, table_id: str) -> State:
        """This leaves a table that is not in memory out of it."""
        if table_id in self._tables:
            return self._tables[table_id].state
        table = await self.read(table_id)
        table.close()
        return table.state

    async def read(self, table_id: str) -> LiveTable:
        """This loads a table as it is stored, and does not start its timer."""
        try:
            stored = await self.store.load(table_id)
            if stored is None:
                raise Refused(Reason.NO_SUCH, what="table")
            return LiveTable(table_id, stored, self.store, self._sources, partial(self._tell_cluster, table_id))
        except (ValueError, LookupError, TypeError, AssertionError) as error:
            log.error("a table is damaged", extra={"table": table_id, "cause": type(error).__name__})
            raise Refused(Reason.DAMAGED) from None

    def _tell_cluster(self, table_id: str, news: Presence | Pointed | DraftRecord) -> None:
        if self._cluster:
            self._cluster.tell(table_id, news)

    def _refresh_soon(self, table: LiveTable, update: Callable[[], Awaitable[None]]) -> None:
        task = asyncio.create_task(self._refresh(table, update))
        self._refreshing.add(task)
        task.add_done_callback(self._refreshing.discard)

    async def _refresh(self, table: LiveTable, update: Callable[[], Awaitable[None]]) -> None:
        """If every try fails, the next ping or command tries again."""
        for _ in range(REFRESH_TRIES):
            try:
                with suppress(Refused):
                    await update()
                if table.gone:  # A commit may have been written while the table was being deleted.
                    await self.store.tables.delete(table.id, announce=False)
                return
            except SQLAlchemyError as error:
                log_failure(error, table.id)
                await asyncio.sleep(REFRESH_PAUSE_SECONDS)

    def forget_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        long_ago = time.monotonic() - idle_seconds
        for table_id, table in list(self._tables.items()):
            if table.is_idle and self._last_asked.get(table_id, 0) <= long_ago:
                self._tables.pop(table_id).close()
                self._last_asked.pop(table_id, None)

    async def close(self) -> None:
        if self._cluster:
            await self._cluster.close()
        for table in self._tables.values():
            table.close()
        await asyncio.gather(*self._refreshing)
        await asyncio.gather(*(table.drafts.write() for table in self._tables.values()))
        await self.store.close()

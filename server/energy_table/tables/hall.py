"""All the tables of this server: creating one, opening one, and letting idle ones leave memory."""

import asyncio
import time

from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import NewTable, TableGrant
from energy_table.rules import seats
from energy_table.rules.combat.flow import RestartGrace
from energy_table.rules.state import State, Table
from energy_table.storage.campaign_file import Campaign
from energy_table.storage.store import Store
from energy_table.tables import tokens
from energy_table.tables.live import LiveTable, Sources

IDLE_SECONDS = 300


class Hall:
    def __init__(self, store: Store, sources: Sources | None = None) -> None:
        self._store = store
        self._sources = sources or Sources()
        self._tables: dict[str, LiveTable] = {}
        self._opening: dict[str, asyncio.Task[LiveTable]] = {}
        self._last_asked: dict[str, float] = {}

    async def create(self, request: NewTable) -> TableGrant:
        return await self.host(Campaign(State(Table(request.name, request.settings)), [], {}))

    async def host(self, campaign: Campaign) -> TableGrant:
        """A new table, with only a GM seated."""
        table_id, seat_id, token = tokens.new_id(), self._sources.new_id(), tokens.new_token()
        invite = tokens.invite_from(token)
        state = seats.with_gm(campaign.state, seat_id, tokens.key_of(token), tokens.key_of(invite))
        await self._store.create(table_id, campaign._replace(state=state), self._sources.now())
        return {"table": table_id, "seat": seat_id, "token": token, "invite": invite}

    async def open(self, table_id: str) -> LiveTable:
        table = self._tables.get(table_id)
        if table is None:
            if table_id not in self._opening:
                self._opening[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._opening[table_id])
        self._last_asked[table_id] = time.monotonic()
        return table

    async def _load(self, table_id: str) -> LiveTable:
        try:
            stored = await self._store.load(table_id)
            if stored is None:
                raise Refused(Reason.NO_SUCH, what="table")
            table = LiveTable(table_id, stored, self._store, self._sources)
            if stored.state.asking.window is not None:
                await table.submit(None, RestartGrace())
            table.set_timer()
            self._tables[table_id] = table
            return table
        finally:
            del self._opening[table_id]

    def forget_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        long_ago = time.monotonic() - idle_seconds
        for table_id, table in list(self._tables.items()):
            if table.is_idle and self._last_asked.get(table_id, 0) <= long_ago:
                del self._tables[table_id]
                self._last_asked.pop(table_id, None)

    async def close(self) -> None:
        for table in self._tables.values():
            table.close()
        await self._store.close()

"""A cluster is the servers of one database. They share new commits, drafts, who is online, and pings on the map."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

from pydantic import ValidationError

from energy_protocol.encoding import to_json
from energy_protocol.frames import Pointed, Presence
from energy_table.storage.notices import HEARTBEAT_SECONDS, Notices
from energy_table.storage.postgres import Postgres
from energy_table.tables.live import LiveTable
from energy_table.tables.team_drafts import RECORDS, DraftRecord

SILENCE_SECONDS = 3.5

Refresh: TypeAlias = Callable[[LiveTable, Callable[[], Awaitable[None]]], None]


class Cluster:
    """`tables` are this server's own, and `refresh` runs an update of one of them in the background."""

    def __init__(self, database: Postgres, tables: dict[str, LiveTable], refresh: Refresh) -> None:
        self._tables, self._refresh = tables, refresh
        self._heard_at: dict[str, float] = {}
        self._online: dict[str, dict[str, list[str]]] = {}
        self._notices = Notices(database, self._receive, self._resume)
        self._watching = asyncio.create_task(self._forget_silent_servers())

    def tell(self, table_id: str, news: Presence | Pointed | DraftRecord) -> None:
        """A draft has a notice to itself, which the bound on its length lets it fit."""
        if isinstance(news, DraftRecord):
            self._notices.send(
                {"table": table_id, "drafts": RECORDS.dump_python([news], mode="json", exclude_defaults=True)}
            )
        else:
            self._notices.send({"table": table_id, "frame": news})

    def follow(self, table: LiveTable) -> None:
        """This table was just loaded, and the others may hold drafts that they have yet to write."""
        table.listeners.set_elsewhere(self._online_at(table.id))
        if table.state.encounter:
            self._notices.send({"wants_drafts_of": table.id})

    def _online_at(self, table_id: str) -> set[str]:
        return {seat for tables in self._online.values() for seat in tables.get(table_id, ())}

    async def close(self) -> None:
        self._watching.cancel()
        await self._notices.close()

    def _resume(self) -> None:
        """Any notice may have been missed while the connection was down."""
        for server in list(self._heard_at):
            self._forget(server)
        for table in self._tables.values():
            self._refresh(table, table.catch_up)
            if table.state.encounter:
                self._refresh(table, table.read_drafts)

    def _receive(self, notice: dict[str, Any]) -> None:
        server = notice["from"]
        if server not in self._heard_at:
            self._online[server] = {}
            self._notices.send({"roll_call": True})
        self._heard_at[server] = time.monotonic()
        for table_id in notice.get("news", ()):
            if table := self._tables.get(table_id):
                self._refresh(table, table.catch_up)
        if notice.get("roll_call"):
            for table in self._tables.values():
                if here := table.listeners.here:
                    self.tell(table.id, {"type": "presence", "online": here})
                self._tell_drafts(table)
        if table := self._tables.get(notice.get("wants_drafts_of", "")):
            self._tell_drafts(table)
        if "drafts" in notice and (table := self._tables.get(notice["table"])):
            with suppress(ValidationError):  # A server of a later release may know other steps.
                self._refresh(table, partial(table.merge_drafts, RECORDS.validate_json(to_json(notice["drafts"]))))
        if frame := notice.get("frame"):
            self._relay(server, notice["table"], frame)

    def _tell_drafts(self, table: LiveTable) -> None:
        for record in table.drafts.records():
            self.tell(table.id, record)

    def _relay(self, server: str, table_id: str, frame: Presence | Pointed) -> None:
        if frame["type"] == "presence":
            self._online[server][table_id] = frame["online"]
            if not frame["online"]:
                del self._online[server][table_id]
            self._show_presence(table_id)
        elif table := self._tables.get(table_id):
            table.listeners.send(frame)

    def _show_presence(self, table_id: str) -> None:
        if table := self._tables.get(table_id):
            table.listeners.set_elsewhere(self._online_at(table_id))

    def _forget(self, server: str) -> None:
        del self._heard_at[server]
        for table_id in self._online.pop(server):
            self._show_presence(table_id)

    async def _forget_silent_servers(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS / 2)
            for server, heard_at in list(self._heard_at.items()):
                if time.monotonic() - heard_at > SILENCE_SECONDS:
                    self._forget(server)

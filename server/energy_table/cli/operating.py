"""These are the operator's commands. All but `restore` work beside a running server."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy.exc import DBAPIError

from energy_protocol.refusals import Refused
from energy_table.cli.options import DatabaseUrl, Port, PublicUrl, explained, or_default
from energy_table.storage import backups
from energy_table.storage.connecting import open_database
from energy_table.storage.store import Store
from energy_table.tables import stored_tables
from energy_table.tables.registry import TableRegistry


def tables(database: DatabaseUrl = None) -> None:
    """List the tables, the last played first: id, date, seats and name."""

    async def listing(registry: TableRegistry) -> None:
        async for table_id, played, state in stored_tables.last_played(registry):
            if isinstance(state, Refused):
                facts = f"?\t({state})"
            else:
                name = "".join(letter if letter.isprintable() else " " for letter in state.table.name)
                facts = f"{len(state.seats)}\t{name}"
            typer.echo(f"{table_id}\t{time.strftime('%Y-%m-%d %H:%M', time.localtime(played))}\t{facts}")

    _with_registry(database, listing)


def gm_link(
    table: Annotated[str, typer.Argument(help="Its id, from `energy-table tables`.")],
    database: DatabaseUrl = None,
    public_url: PublicUrl = None,
    port: Port = 8000,
) -> None:
    """Print a new link to a table's GM seat. The GM's other links keep working."""

    async def issue(registry: TableRegistry) -> None:
        live = await registry.read(table)
        token = (await stored_tables.new_gm_link(live))["token"]
        live.close()
        typer.echo(f"{public_url or f'http://localhost:{port}'}/#/t/{table}/seat/{token}")
        if not public_url:
            typer.echo(f"If the server is not on port {port}, give its --port or its --public-url.", err=True)

    _with_registry(database, issue)


def backup(file: Annotated[Path, typer.Argument(help="The file to write.")], database: DatabaseUrl = None) -> None:
    """Copy every table into one file."""
    with explained(), closing(open_database(or_default(database), "copy")) as opened:
        backups.back_up(opened, file)
    typer.echo(f"Backed up to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    database: DatabaseUrl = None,
    table: Annotated[str | None, typer.Option(help="Only the table with this id.")] = None,
) -> None:
    """Put a backup's tables back as they were. Other tables stay. Stop the server first."""
    # The backup is checked first, since opening the database may create it.
    with (
        explained(),
        backups.opened(file, str(file)) as copy,
        closing(open_database(or_default(database), "restore")) as opened,
    ):
        try:
            restored = backups.restore(opened, copy, table)
        except DBAPIError as error:
            raise SystemExit(f"Nothing was changed: {error.orig}") from None
    typer.echo(f"Restored {len(restored)} table{'' if len(restored) == 1 else 's'}.")
    typer.echo(f"The database is {opened.name}.", err=True)


def _with_registry(database: str | None, work: Callable[[TableRegistry], Awaitable[None]]) -> None:
    async def run(store: Store) -> None:
        try:
            await work(TableRegistry(store))
        except Refused as refused:
            raise SystemExit(str(refused)) from None
        except DBAPIError as error:
            raise SystemExit(f"The database failed: {error.orig}") from None
        finally:
            await store.close()

    with explained():
        asyncio.run(run(Store(open_database(or_default(database), "inspect"))))

"""This module opens the database that a URL names."""

from importlib.util import find_spec
from pathlib import Path
from typing import Literal, TypeAlias

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from energy_table.storage.database import Database, DatabaseError
from energy_table.storage.sqlite import Sqlite

Purpose: TypeAlias = Literal["serve", "inspect", "copy", "restore"]
"""To `inspect` or `copy` works beside a running server, on a database that exists. `restore` must be alone."""


def open_database(url: str, purpose: Purpose = "serve") -> Database:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed and parsed.get_backend_name() in ("postgresql", "postgres"):  # Hosting services give out either scheme.
        if find_spec("psycopg") is None:
            raise DatabaseError("PostgreSQL needs the `postgres` extra: in a clone, pip install '.[postgres]'.")
        from energy_table.storage.postgres import Postgres

        return Postgres(parsed, alone=purpose == "restore")
    if parsed is None or parsed.drivername != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise DatabaseError("The database must be a URL of the form sqlite:///FILE or postgresql://USER@HOST/NAME.")
    path = Path(str(parsed.database))
    is_beside = purpose in ("inspect", "copy")
    if is_beside and not path.is_file():
        raise DatabaseError(f"There is no database at {path}. Give the server's own --database.")
    return Sqlite(path, alone=not is_beside, as_it_is=purpose == "copy")

"""From a URL to an open database."""

from importlib.util import find_spec
from pathlib import Path
from typing import Literal, TypeAlias

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from energy_table.storage.database import Database, DatabaseError
from energy_table.storage.sqlite import Sqlite

Purpose: TypeAlias = Literal["serve", "visit", "restore"]
"""To `visit` is to work beside a running server, on a database that exists. To `restore` needs it to be alone."""


def open_database(url: str, purpose: Purpose = "serve") -> Database:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    if parsed and parsed.get_backend_name() in ("postgresql", "postgres"):  # hosts hand out either
        if find_spec("psycopg") is None:
            raise DatabaseError("PostgreSQL needs the `postgres` extra: in a clone, pip install '.[postgres]'.")
        from energy_table.storage.postgres import Postgres

        return Postgres(parsed, alone=purpose == "restore")
    if parsed is None or parsed.drivername != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise DatabaseError("The database must be a URL of the form sqlite:///FILE or postgresql://USER@HOST/NAME.")
    path = Path(str(parsed.database))
    if purpose == "visit" and not path.is_file():
        raise DatabaseError(f"There is no database at {path}. Give the server's own --database.")
    return Sqlite(path, alone=purpose != "visit")

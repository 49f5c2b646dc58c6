"""A failure of the database is logged without what users wrote."""

import logging

from sqlalchemy.exc import SQLAlchemyError

log = logging.getLogger(__name__)


def log_failure(error: SQLAlchemyError, table_id: str | None = None) -> None:
    """Only the first line of the driver's error is logged, because the rest can quote what users wrote."""
    cause = str(getattr(error, "orig", None) or type(error).__name__).partition("\n")[0]
    log.error("the database failed", extra={"table": table_id, "cause": cause})

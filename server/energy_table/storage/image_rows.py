"""A table's images are stored outside its commits, which hold only their ids."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, delete, func, insert
from sqlmodel import col, select

from energy_protocol.refusals import Reason, Refused
from energy_table.storage import limits
from energy_table.storage.database import Database
from energy_table.storage.schema import ImageRow
from energy_table.storage.writer import Writer

UNUSED_IMAGE_SECONDS = 3600


class ImageStore:
    def __init__(self, database: Database, writer: Writer) -> None:
        self._database, self._writer = database, writer

    async def add(
        self, table_id: str, webps: Mapping[str, bytes], seat_id: str, now: float, in_use: Collection[str]
    ) -> None:
        """All are added or none. Undo and replays may need an image that is not `in_use`, so one is deleted only to
        make room, the oldest first. A recent one is spared, since it may be about to be shown.
        """
        here = col(ImageRow.table_id) == table_id
        rows = [{"table_id": table_id, "id": id_, "seat": seat_id, "time": now, "webp": webps[id_]} for id_ in webps]

        def write(connection: Connection) -> None:
            sizes = select(ImageRow.id, ImageRow.time, func.length(ImageRow.webp)).where(here)
            held = connection.execute(sizes.order_by(col(ImageRow.time))).all()
            excess = sum(size for _, _, size in held) + sum(map(len, webps.values()))
            excess -= limits.MAX_IMAGE_MEGABYTES * limits.MEGABYTE
            for id_, time, size in held:
                if excess > 0 and id_ not in in_use and time < now - UNUSED_IMAGE_SECONDS:
                    connection.execute(delete(ImageRow).where(here, col(ImageRow.id) == id_))
                    excess -= size
            if excess > 0:  # The transaction is rolled back, with its deletions.
                raise Refused(Reason.IMAGES_FULL, megabytes=limits.MAX_IMAGE_MEGABYTES)
            connection.execute(insert(ImageRow), rows)

        if rows:
            await self._writer.run(write)

    async def remove(self, table_id: str, image_ids: Collection[str]) -> None:
        await self._writer.execute(
            delete(ImageRow).where(col(ImageRow.table_id) == table_id, col(ImageRow.id).in_(image_ids))
        )

    async def webp(self, table_id: str, image_id: str) -> bytes | None:
        return await self._database.read(read, table_id, image_id)

    async def uploader_of(self, table_id: str, image_id: str) -> str | None:
        query = select(ImageRow.seat).where(ImageRow.table_id == table_id, ImageRow.id == image_id)
        return await self._database.read(lambda connection: connection.scalar(query))


def read(connection: Connection, table_id: str, image_id: str) -> bytes | None:
    return connection.scalar(select(ImageRow.webp).where(ImageRow.table_id == table_id, ImageRow.id == image_id))

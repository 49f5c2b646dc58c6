"""An adventure's pictures become images that the table can store. This runs in a subprocess."""

from contextlib import suppress

from energy_protocol.adventures import Adventure
from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import EncodingChoice
from energy_table.pictures import encoding
from energy_table.storage import adventure_file, stored_image
from energy_table.storage.adventure_file import Packed


def read_with_pictures(raw: bytes, encoding: EncodingChoice = "windows-1252") -> Packed:
    adventure, images = adventure_file.read(raw, encoding)
    stored = {id_: _stored(adventure, id_, picture) for id_, picture in images.items()}
    adventure_file.require_room_for_images(sum(map(len, stored.values())))
    return Packed(adventure, stored)


def _stored(adventure: Adventure, id_: str, picture: bytes) -> bytes:
    """An image that a table could have made is kept as it is, so that it does not fade from one table to the next."""
    with suppress(ValueError):
        stored_image.require_as_uploaded(picture)
        return picture
    try:
        if any(plan.background == id_ for plan in adventure.plans.values()):
            return encoding.background(picture).webp
        if any(member.portrait == id_ for member in adventure.cast.values()):
            return encoding.portrait(picture).webp
        return encoding.picture(picture).webp
    except Refused as refused:
        raise Refused(Reason.BAD_VALUE, field=f"images.{id_}", problem=refused.refusal["message"]) from None

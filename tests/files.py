"""Campaign files, written and read in memory."""

import io

from PIL import Image

from energy_table.tables.importing import read_campaign

Image.new("RGB", (9, 9)).save(_stored := io.BytesIO(), "WEBP")
WEBP = _stored.getvalue()


async def exported(table):
    file = io.BytesIO()
    await table.export(next(seat for seat in table.state.seats.values() if seat.role == "gm"), file)
    return file.getvalue()


def imported(raw, encoding="windows-1252"):
    campaign = read_campaign(io.BytesIO(raw), encoding)
    return campaign._replace(journal=list(campaign.journal), images=list(campaign.images))

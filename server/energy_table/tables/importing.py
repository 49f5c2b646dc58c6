"""A campaign's file becomes a table only if that table could be opened, and each of its fights replayed.

A subprocess checks the whole file, and leaves its journal and images in small pieces beside it. The server then
stores these one by one, and so never holds the campaign in memory.
"""

import pickle
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO

from energy_protocol.refusals import Reason, Refused
from energy_protocol.routes import EncodingChoice
from energy_table.rules.model.state import State
from energy_table.rules.table import seats
from energy_table.storage import campaign_file
from energy_table.storage.campaign_file import Campaign
from energy_table.views.table import Views


def read_campaign(file: BinaryIO, encoding: EncodingChoice = "windows-1252") -> Campaign:
    views: Views | None = None

    def can_be_shown(state: State) -> bool:
        nonlocal views
        try:
            views = Views(seats.with_gm(state, "gm", "key", "invite"), views)
        except (AssertionError, ArithmeticError, LookupError, ValueError, Refused):
            return False
        return True

    return campaign_file.read(file, can_be_shown, encoding)


def unpack(upload: Path, encoding: EncodingChoice) -> State:
    with upload.open("rb") as file:
        campaign = read_campaign(file, encoding)
    try:
        upload.unlink()
        _spool(campaign.journal, upload.with_name("journal"))
        _spool(campaign.images, upload.with_name("images"))
    except OSError:
        raise Refused(Reason.NOT_SAVED) from None
    return campaign.state


def unpacked(upload: Path, state: State) -> Campaign:
    return Campaign(state, _spooled(upload.with_name("journal")), _spooled(upload.with_name("images")))


def _spool(items: Iterable[object], path: Path) -> None:
    with path.open("wb") as file:
        for item in items:
            pickle.dump(item, file)


def _spooled(path: Path) -> Iterator[Any]:
    with path.open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)

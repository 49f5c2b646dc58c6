"""A `preview` frame is answered at its seat's rates, a few commands at a time so that it holds up no other table."""

import asyncio
import time

from energy_protocol.commands import SheetCommand
from energy_protocol.frames import AskPreview, Previewed
from energy_protocol.offers import Preview
from energy_protocol.teamwork import PlaceInDraft
from energy_table.api.authentication import Seated
from energy_table.api.rates import Rate, Rates
from energy_table.rules.table import seats
from energy_table.teamwork.accepting import acceptance
from energy_table.teamwork.previews import DraftPreviews
from energy_table.views.previews import preview
from energy_table.views.sheet_previews import preview_sheet

MOST_SECONDS_AT_ONCE = 0.002


async def previewed(at: Seated, frame: AskPreview, rates: Rates) -> Previewed:
    answer: Previewed = {"type": "previewed", "id": frame.id, "previews": []}
    if frame.draft is None:
        answer["previews"] = await _priced(at, frame, rates)
    elif frame.commands:
        answer["previews"] = await _priced_in_draft(at, frame, frame.draft, rates)
    else:
        async with rates.drafting(at.seat.id):
            answer["ahead"] = _drafting(at, frame.draft).ahead()
    if frame.accepting:
        async with rates.drafting(at.seat.id):
            seat = seats.seat_for(at.table.state, at.key)
            answer["acceptance"] = acceptance(at.table.teamwork, seat, frame.accepting)
    return answer


async def _priced(at: Seated, frame: AskPreview, rates: Rates) -> list[Preview]:
    state, views, previews = at.table.state, at.table.views, list[Preview]()
    seat, busy_since = seats.seat_for(state, at.key), time.monotonic()
    view = views.of(seat.id)
    for command in frame.commands:
        if isinstance(command, SheetCommand):
            previews.append(preview_sheet(state, seat, command))
        else:
            previews.append(preview(state, seat, command, view))
        rates.spend(Rate.QUOTES, at.seat.id, 1 + _amounts_priced(previews[-1]))
        if time.monotonic() > busy_since + MOST_SECONDS_AT_ONCE:
            await asyncio.sleep(0)
            busy_since = time.monotonic()
    return previews


async def _priced_in_draft(at: Seated, frame: AskPreview, place: PlaceInDraft, rates: Rates) -> list[Preview]:
    async with rates.drafting(at.seat.id):
        state, drafting, previews = at.table.state, _drafting(at, place), list[Preview]()
        seat = seats.seat_for(state, at.key)
    for command in frame.commands:
        async with rates.drafting(at.seat.id, least=0):
            previews.append(
                preview_sheet(state, seat, command) if isinstance(command, SheetCommand) else drafting.price(command)
            )
        await asyncio.sleep(0)
    return previews


def _drafting(at: Seated, place: PlaceInDraft) -> DraftPreviews:
    return DraftPreviews(at.table.teamwork, seats.seat_for(at.table.state, at.key), place)


def _amounts_priced(found: Preview) -> int:
    """A member of a group takes about as long as four amounts, and a move of an approach as thirty."""
    members = sum(len(each["members"]) for each in found.get("group_quotes", ()))
    return len(found["quotes"]) + 4 * members + 30 * len(found.get("stops", ()))

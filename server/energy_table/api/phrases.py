"""These routes give a seat its phrase, and a new token to whoever says it."""

import asyncio
import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from energy_protocol import routes
from energy_protocol.refusals import Reason, Refused
from energy_table.api.authentication import AtTable, invited
from energy_table.api.context import context_of
from energy_table.api.openapi import Route, gives, takes
from energy_table.api.rates import Rate, address_of
from energy_table.api.requests import body_of, read
from energy_table.api.responses import json_response
from energy_table.rules.model.seats import Key
from energy_table.rules.table.phrases import ReturnByPhrase, SetPhrase, by_seat, find
from energy_table.tables import credentials, phrases, stored_tables
from energy_table.tables.live import LiveTable
from energy_table.tables.registry import TableRegistry

TABLES_TRIED = 10

router = APIRouter(prefix="/api", route_class=Route)
_ASK = TypeAdapter(routes.AskPhrase)
_AT_DOOR = TypeAdapter(routes.PhraseAtDoor)
_ALONE = TypeAdapter(routes.WithPhrase)


@router.post("/tables/{table}/phrase", dependencies=[takes(routes.AskPhrase)], **gives(routes.OwnPhrase))
async def own_phrase(request: Request, at: AtTable) -> Response:
    body = read(_ASK, await body_of(request))
    context_of(request).rates.spend(Rate.OWN_PHRASE, at.seat.id)
    if (current := by_seat(at.table.state).get(at.seat.id)) and not body.renew:
        holds = body.known and await phrases.key_of(body.known, at.table.id) == current.id
        return json_response(routes.OwnPhrase(phrase=body.known if holds else None))
    phrase = phrases.new(body.language)
    await at.table.submit_or_raise(SetPhrase(asker=at.key, phrase=await phrases.key_of(phrase, at.table.id)))
    return json_response(routes.OwnPhrase(phrase=phrase))


@router.post(
    "/tables/{table}/returns/phrase", dependencies=[takes(routes.PhraseAtDoor)], **gives(routes.PhraseGrant, 201)
)
async def return_by_phrase(request: Request, table: str) -> Response:
    body = read(_AT_DOOR, await body_of(request))
    live = await invited(request, table, body.invite)
    phrase = await asyncio.to_thread(phrases.read, body.phrase)
    with _guessing(request, live.id):
        key = find(live.state, await phrases.key_of(phrase, live.id))
        if key is None:
            raise Refused(Reason.BAD_PHRASE)
    return await _let_in(request, live, key, phrase)


@router.post("/returns/phrase", dependencies=[takes(routes.WithPhrase)], **gives(routes.PhraseGrant, 201))
async def return_by_phrase_alone(request: Request) -> Response:
    """Only a server that is shared through its own tunnel offers this: its address changes, and its tables are few."""
    body, context = read(_ALONE, await body_of(request)), context_of(request)
    if not context.sharing.is_on:
        raise Refused(Reason.PHRASE_NEEDS_INVITE)
    phrase = await asyncio.to_thread(phrases.read, body.phrase)
    with _guessing(request, None):
        table_id, key = await _search(context.registry, phrase)
    return await _let_in(request, await context.registry.open(table_id), key, phrase)


async def _search(registry: TableRegistry, phrase: str) -> tuple[str, Key]:
    async for table_id, _, state in stored_tables.last_played(registry, TABLES_TRIED):
        if isinstance(state, Refused):  # A damaged table must not hide the others.
            continue
        if by_seat(state) and (key := find(state, await phrases.key_of(phrase, table_id))):
            return table_id, key
    raise Refused(Reason.BAD_PHRASE)


@contextmanager
def _guessing(request: Request, door: str | None) -> Iterator[None]:
    """A guess is counted before it is tried, so that many at once gain nothing. A right one is then given back.

    Each door is counted apart from the front page, so that a stranger cannot use up the guesses of those invited.
    """
    rates = context_of(request).rates
    with ExitStack() as refunds:
        for rate, who in ((Rate.GUESSES, address_of(request.scope)), (Rate.ALL_GUESSES, door)):
            if seconds := rates.seconds_to_wait(rate, who):
                raise Refused(Reason.TOO_MANY_GUESSES, minutes=math.ceil(seconds / 60))
            rates.spend(rate, who)
            refunds.callback(rates.refund, rate, who)
        unless_wrong = refunds.pop_all()
    yield
    unless_wrong.close()


async def _let_in(request: Request, table: LiveTable, key: Key, phrase: str) -> Response:
    context_of(request).rates.spend(Rate.OWN_PHRASE, key.seat)
    token = credentials.new_token()
    await table.submit_or_raise(ReturnByPhrase(phrase=key.id, key=credentials.key_of(token)))
    return json_response(routes.PhraseGrant(table=table.id, seat=key.seat, token=token, phrase=phrase), 201)

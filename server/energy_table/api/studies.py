"""These routes serve the balance of plans, and rehearsals with their tuning and their replays."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import TypeAdapter

from energy_protocol.encoding import to_json
from energy_protocol.refusals import Reason, Refused
from energy_protocol.studies import (
    AskBalances,
    AskRehearsal,
    AskRehearsalReplay,
    AskTuning,
    Balances,
    Replay,
)
from energy_table.api.authentication import AtTable, require_gm
from energy_table.api.context import context_of
from energy_table.api.openapi import Route, gives, takes
from energy_table.api.replays import replay_response
from energy_table.api.requests import body_of, heavy_work, read
from energy_table.api.responses import HEADERS, json_response
from energy_table.rules.gm import prepared
from energy_table.rules.model.state import find
from energy_table.storage import state_json
from energy_table.studies import changes, rehearsal, tuning

router = APIRouter(prefix="/api/tables/{table}", route_class=Route)
_ASK_BALANCES = TypeAdapter(AskBalances)
_ASK_REHEARSAL = TypeAdapter(AskRehearsal)
_ASK_TUNING = TypeAdapter(AskTuning)
_ASK_REPLAY = TypeAdapter(AskRehearsalReplay)


@router.post("/balances", dependencies=[takes(AskBalances)], **gives(Balances))
async def rate_plans(request: Request, at: AtTable) -> Response:
    """The view rates each plan against all who are present. This rates them against a party that the GM picks."""
    asked = read(_ASK_BALANCES, await body_of(request))
    require_gm(at.seat)
    characters, plans = at.table.state.characters, at.table.state.plans
    party = [find(characters, id_, "character") for id_ in dict.fromkeys(asked.party)]
    rated = {id_: prepared.balance_against(characters, plan.content, party) for id_, plan in plans.items()}
    return json_response(Balances(plans=rated))


def _snapshot(at: AtTable, asked: AskRehearsal) -> bytes:
    require_gm(at.seat)
    return state_json.dump_state(rehearsal.staged(at.table.state, asked.plan, asked.party)).encode()


@router.post("/rehearsal", dependencies=[takes(AskRehearsal)], **gives())
async def rehearse(request: Request, at: AtTable) -> Response:
    """The response has one JSON object a line, sent as each pairing ends. Disconnecting cancels the rehearsal."""
    snapshot = _snapshot(at, read(_ASK_REHEARSAL, await body_of(request)))
    return _streamed(request, rehearsal.report_from, snapshot)


@router.post("/rehearsal/tuning", dependencies=[takes(AskTuning)], **gives())
async def tune_a_plan(request: Request, at: AtTable) -> Response:
    """The response has one JSON object a line. It changes nothing, and disconnecting cancels the search."""
    asked = read(_ASK_TUNING, await body_of(request))
    require_gm(at.seat)
    state = at.table.state
    if rehearsal.digest_of(rehearsal.staged(state, asked.plan, asked.party)) != asked.digest:
        raise Refused(Reason.STALE_REHEARSAL)
    search = partial(tuning.search_from, asked=asked, used_elsewhere=changes.used_elsewhere(state, asked.plan))
    return _streamed(request, search, state_json.dump_state(tuning.narrowed(state, asked)).encode())


def _streamed(request: Request, work: Callable[[bytes], Iterator[object]], snapshot: bytes) -> Response:
    async def lines() -> AsyncIterator[bytes]:
        try:
            with heavy_work(request):
                async with aclosing(context_of(request).rehearsals.stream(work, snapshot)) as report:
                    async for line in report:
                        yield to_json(line) + b"\n"
        except Refused as refused:
            yield to_json({"type": "refused", **refused.refusal}) + b"\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson", headers={**HEADERS, "X-Accel-Buffering": "no"})


@router.post("/rehearsal/replay", dependencies=[takes(AskRehearsalReplay)], **gives(Replay))
async def replay_a_pairing(request: Request, at: AtTable) -> Response:
    asked = read(_ASK_REPLAY, await body_of(request))
    snapshot = _snapshot(at, asked)
    with heavy_work(request):
        encoded = await context_of(request).replays.run(
            rehearsal.replay_from, snapshot, asked.digest, asked.heroes, asked.npcs
        )
    return await replay_response(request, at, encoded, at.seat)

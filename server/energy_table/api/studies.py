"""Rehearsals, replays and suggestions."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import TypeAdapter

from energy_protocol.encoding import to_json
from energy_protocol.refusals import Reason, Refused
from energy_protocol.studies import AskRehearsal, AskRehearsalReplay, PastFights, Replay
from energy_table.api.answering import HEADERS, json_answer
from energy_table.api.authentication import AtTable, require_gm
from energy_table.api.description import described
from energy_table.api.house import house_of
from energy_table.api.reading import body_of, heavy_work, held_in_a_file, read
from energy_table.rules.state import find
from energy_table.storage import formats
from energy_table.tables import computer, rehearsal, replay
from energy_table.tactics.computer import decide
from energy_table.views.audience import audience_of

router = APIRouter(prefix="/api/tables/{table}")
_ASK_REHEARSAL = TypeAdapter(AskRehearsal)
_ASK_REPLAY = TypeAdapter(AskRehearsalReplay)


def _snapshot(at: AtTable, plan: str | None) -> bytes:
    require_gm(at.seat)
    return formats.dump_state(rehearsal.staged(at.table.state, plan)).encode()


@router.post("/rehearsal", **described(_ASK_REHEARSAL))
async def rehearse(request: Request, at: AtTable) -> Response:
    """One JSON object a line, as each pairing ends. Hanging up cancels it."""
    snapshot = _snapshot(at, read(_ASK_REHEARSAL, await body_of(request)).plan)

    async def lines() -> AsyncIterator[bytes]:
        try:
            with heavy_work(request), held_in_a_file(snapshot) as file:
                async with aclosing(house_of(request).rehearsals.stream(rehearsal.report_from, file)) as report:
                    async for line in report:
                        yield to_json(line) + b"\n"
        except Refused as refused:
            yield to_json({"type": "refused", **refused.refusal}) + b"\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson", headers={**HEADERS, "X-Accel-Buffering": "no"})


@router.post("/rehearsal/replay", **described(_ASK_REPLAY, Replay))
async def replay_a_pairing(request: Request, at: AtTable) -> Response:
    asked = read(_ASK_REPLAY, await body_of(request))
    snapshot = _snapshot(at, asked.plan)
    with heavy_work(request), held_in_a_file(snapshot) as file:
        made = await house_of(request).files.run(rehearsal.replay_from, file, asked.digest, asked.heroes, asked.npcs)
    return Response(made, headers=HEADERS, media_type="application/json")


@router.get("/fights", **described(gives=PastFights))
async def past_fights(at: AtTable) -> Response:
    fights = await at.table.store.fights(at.table.id)
    return json_answer(PastFights(fights=[{"id": fight.entry, "time": fight.time} for fight in fights]))


@router.get("/fights/{fight}", **described(gives=Replay))
async def replay_a_fight(request: Request, at: AtTable, fight: str) -> Response:
    table = at.table
    starts = {each.entry: each.sequence for each in await table.store.fights(table.id)}
    start = find(starts, fight, "fight")
    end = min(table.sequence, start + replay.MAX_COMMITS, *(later - 1 for later in starts.values() if later > start))
    with heavy_work(request):
        commits = to_json(list(map(tuple, await table.store.commits_between(table.id, start - 1, max(start, end)))))
        with held_in_a_file(commits) as file:
            made = await house_of(request).files.run(replay.of_the_past, file, audience_of(at.seat), at.seat.id)
    return Response(made, headers=HEADERS, media_type="application/json")


@router.get("/suggestion", **described())
async def suggestion(at: AtTable, actor: str) -> Response:
    """The command that the searching style would send for a combatant, seeing what its player sees."""
    require_gm(at.seat)
    state = at.table.state
    find(state.combatants, actor, "combatant")
    command = decide(computer.board_for(state, at.table.views, computer.seat_of(state, actor)), actor, "searching")
    if command is None:
        raise Refused(Reason.NOT_YOUR_TURN)
    return json_answer({"command": command.model_dump(exclude_unset=True)})

"""These routes serve the balance of plans, rehearsals and their tuning, replays and suggestions."""

from base64 import b64encode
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
    PastEncounter,
    PastEncounters,
    Replay,
    RewindLosses,
    Suggestion,
)
from energy_table.api.authentication import AtTable, require_gm
from energy_table.api.context import context_of
from energy_table.api.openapi import Route, gives, takes
from energy_table.api.requests import body_of, heavy_work, read
from energy_table.api.responses import HEADERS, json_response
from energy_table.pictures import tiling
from energy_table.rules.gm import prepared
from energy_table.rules.model.state import Seat, find
from energy_table.storage import state_json
from energy_table.studies import changes, rehearsal, replay, tuning
from energy_table.tables import computer
from energy_table.tactics.computer import advise
from energy_table.views.exploring import picture_name
from energy_table.views.table import images_in
from energy_table.views.viewpoint import viewpoint_of

router = APIRouter(prefix="/api/tables/{table}", route_class=Route)
_ASK_BALANCES = TypeAdapter(AskBalances)
_ASK_REHEARSAL = TypeAdapter(AskRehearsal)
_ASK_TUNING = TypeAdapter(AskTuning)
_ASK_REPLAY = TypeAdapter(AskRehearsalReplay)


@router.post("/balances", dependencies=[takes(AskBalances)], **gives(Balances))
async def balances(request: Request, at: AtTable) -> Response:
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
async def tune(request: Request, at: AtTable) -> Response:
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
    return await _replay_response(request, at, encoded, at.seat)


@router.get("/encounters", **gives(PastEncounters))
async def past_encounters(at: AtTable) -> Response:
    openings = (await at.table.store.timeline(at.table.id)).openings
    keys = await at.table.store.fight_keys(at.table.id)
    past = (
        PastEncounter(id=each.entry, fight=keys.get(each.sequence, each.entry), time=each.time) for each in openings
    )
    return json_response(PastEncounters(encounters=list(past)))


@router.get("/encounters/{encounter}", **gives(Replay))
async def replay_an_encounter(request: Request, at: AtTable, encounter: str, as_player: bool = False) -> Response:
    if as_player:
        require_gm(at.seat)
    reader = None if as_player else at.seat
    # The head is read before the timeline, so that the timeline knows of every undo up to the head.
    table, head = at.table, at.table.sequence
    timeline = await table.store.timeline(table.id)
    starts = {each.entry: each.sequence for each in timeline.openings}
    start = find(starts, encounter, "encounter")
    last = min([head, *(later - 1 for later in starts.values() if later > start)])
    end = min(last, start + replay.MAX_COMMITS)
    with heavy_work(request):
        commits = await table.store.commits_between(table.id, start - 1, max(start, end))
        marked = [(tuple(commit), timeline.stands(commit)) for commit in commits]
        encoded = await context_of(request).replays.run(
            replay.from_commits, to_json(marked), viewpoint_of(reader), reader.id if reader else ""
        )
    return await _replay_response(request, at, encoded, reader, cut=end < last and not encoded.ends)


async def _replay_response(
    request: Request, at: AtTable, encoded: replay.EncodedReplay, reader: Seat | None, *, cut: bool = False
) -> Response:
    """A picture that was under fog, or is now, comes without what either fog covers."""
    images, state = dict[str, str](), at.table.state
    for id_ in encoded.images - images_in(at.table.views.of(reader.id if reader else None)) | encoded.fogs.keys():
        if webp := await at.table.store.image(at.table.id, id_):
            present = state.fog if id_ == state.table.background and viewpoint_of(reader) != "gm" else None
            if fogs := [*dict.fromkeys(filter(None, (encoded.fogs.get(id_), present)))]:
                with heavy_work(request):
                    webp = await context_of(request).replays.run(tiling.whole, webp, fogs)
            names = [id_] * (id_ in encoded.images) + [picture_name(id_)] * (id_ in encoded.fogs)
            images |= dict.fromkeys(names, b64encode(webp).decode())
    cut_at = b',"cut_at":%d' % replay.MAX_COMMITS if cut else b""
    content = b'{"view":%b,"steps":%b,"images":%b%b}' % (encoded.view, encoded.steps, to_json(images), cut_at)
    return Response(content, headers=HEADERS, media_type="application/json")


@router.get("/rewind", **gives(RewindLosses))
async def rewind_losses(request: Request, at: AtTable, entry: str) -> Response:
    """This says what a `rewind` to this entry would take back, or is refused as the rewind would be."""
    require_gm(at.seat)
    with heavy_work(request):
        return json_response(await at.table.losses_of_a_rewind(entry))


@router.get("/suggestion", **gives(Suggestion))
async def suggestion(at: AtTable, actor: str) -> Response:
    """The answer is the command that the searching style would send for a combatant, from its player's view."""
    require_gm(at.seat)
    state, views = at.table.state, at.table.views
    find(state.combatants, actor, "combatant")
    decision = await computer.think(lambda: advise(computer.board_for(state, views, actor), actor, "searching"))
    if decision is None:
        raise Refused(Reason.NOT_YOUR_TURN)
    return json_response({"command": decision.command.model_dump(exclude_unset=True), "why": decision.why})

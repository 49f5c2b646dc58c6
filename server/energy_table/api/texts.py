"""These routes give the texts that a view leaves out. The view has their ids and their revisions."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Query, Response

from energy_protocol.commands.handouts import Handout
from energy_protocol.commands.story import Item, Person, Scenario
from energy_protocol.memory import SessionText
from energy_protocol.notebook import NotebookPage
from energy_protocol.texts import MOST_TEXTS_AT_ONCE, Text, Texts
from energy_table.api.authentication import AtTable, require_gm
from energy_table.api.openapi import Route, gives
from energy_table.api.responses import json_response
from energy_table.rules.campaign.handouts import may_read
from energy_table.rules.model.handouts import KeptHandout
from energy_table.rules.model.story import KeptPerson, KeptScenario, OutlineItem
from energy_table.views import memory, notebook
from energy_table.views.viewpoint import viewpoint_of

router = APIRouter(prefix="/api/tables/{table}/texts", route_class=Route)
Ids = Annotated[list[str], Query(alias="id", max_length=MOST_TEXTS_AT_ONCE, default_factory=list)]


@router.get("/handouts", **gives(Texts[Handout]))
async def read_handouts(at: AtTable, ids: Ids) -> Response:
    state = at.table.state
    readable = [id_ for id_ in ids if id_ in state.handouts and may_read(state, at.seat, state.handouts[id_])]
    return _as_kept(state.handouts, readable)


@router.get("/notebook", **gives(Texts[NotebookPage]))
async def read_notebook(at: AtTable, ids: Ids) -> Response:
    pages = at.table.state.notebook
    return json_response(Texts(texts={id_: notebook.text_of(pages[id_]) for id_ in ids if id_ in pages}))


@router.get("/sessions", **gives(Texts[SessionText]))
async def read_sessions(at: AtTable, ids: Ids) -> Response:
    """A game session's id is its number."""
    return json_response(Texts(texts=memory.texts_of(at.table.state, viewpoint_of(at.seat), ids)))


@router.get("/scenarios", **gives(Texts[Scenario]))
async def read_scenarios(at: AtTable, ids: Ids) -> Response:
    require_gm(at.seat)
    return _as_kept(at.table.state.scenarios, ids)


@router.get("/outline", **gives(Texts[Item]))
async def read_outline(at: AtTable, ids: Ids) -> Response:
    require_gm(at.seat)
    return _as_kept(at.table.state.outline, ids)


@router.get("/people", **gives(Texts[Person]))
async def read_people(at: AtTable, ids: Ids) -> Response:
    require_gm(at.seat)
    return _as_kept(at.table.state.people, ids)


def _as_kept(kept: Mapping[str, KeptHandout | KeptScenario | OutlineItem | KeptPerson], ids: list[str]) -> Response:
    texts = {id_: Text(revision=kept[id_].revision, content=kept[id_].content) for id_ in ids if id_ in kept}
    return json_response(Texts(texts=texts))

"""This route searches the handouts' texts, which no view carries."""

import asyncio
import re
from collections.abc import Iterable
from typing import Annotated

from fastapi import APIRouter, Query, Response

from energy_protocol.handouts import FoundHandouts
from energy_table.api.authentication import AtTable
from energy_table.api.openapi import Route, gives
from energy_table.api.responses import json_response
from energy_table.rules.campaign.handouts import may_read
from energy_table.rules.model.folding import folded
from energy_table.rules.model.handouts import KeptHandout

router = APIRouter(prefix="/api/tables/{table}/handouts", route_class=Route)
_WORD = re.compile(r"\w+")


@router.get("", **gives(FoundHandouts))
async def search_handouts(at: AtTable, words: Annotated[str, Query(max_length=100)] = "") -> Response:
    """This lists the handouts that the seat may read, and whose name or text holds every one of the words."""
    state = at.table.state
    readable = (kept for kept in state.handouts.values() if may_read(state, at.seat, kept))
    return json_response(FoundHandouts(handouts=await asyncio.to_thread(_holding, readable, words)))


def _holding(handouts: Iterable[KeptHandout], words: str) -> list[str]:
    wanted = set(_WORD.findall(folded(words)) or folded(words).split())
    texts = ((kept.id, folded(f"{kept.content.name} {kept.content.text}")) for kept in handouts)
    return [id_ for id_, text in texts if all(word in text for word in wanted)]

"""The operator can list every table of the server, and get back into any of them as its GM."""

from collections.abc import AsyncIterator

from energy_protocol.operating import StoredTable
from energy_protocol.refusals import Refused
from energy_protocol.routes import SeatGrant
from energy_table.rules.model.state import State
from energy_table.rules.table.seats import IssueKey
from energy_table.tables import credentials
from energy_table.tables.live import LiveTable
from energy_table.tables.registry import TableRegistry

MOST_LISTED = 200


async def last_played(
    registry: TableRegistry, most: int | None = None
) -> AsyncIterator[tuple[str, float, State | Refused]]:
    """Each table comes with the time of its last play, and its state or the reason why it cannot be read."""
    for table_id, played in list((await registry.store.tables.last_played()).items())[:most]:
        try:
            yield table_id, played, await registry.state_of(table_id)
        except Refused as refused:
            yield table_id, played, refused


async def listed(registry: TableRegistry) -> list[StoredTable]:
    """Each table has to be read for its name, so only the last played are listed."""
    return [_described(*each) async for each in last_played(registry, MOST_LISTED)]


def _described(table_id: str, played: float, state: State | Refused) -> StoredTable:
    if isinstance(state, Refused):
        return {"id": table_id, "name": None, "played": played, "players": []}
    players = sorted(seat.name for seat in state.seats.values() if seat.role != "gm" and seat.name)
    return {"id": table_id, "name": state.table.name, "played": played, "players": players}


async def new_gm_link(table: LiveTable) -> SeatGrant:
    """The GM's other links keep working."""
    token, gm = credentials.new_token(), next(seat for seat in table.state.seats.values() if seat.role == "gm")
    await table.submit_or_raise(IssueKey(seat=gm.id, key=credentials.key_of(token), opens="seat"))
    return {"seat": gm.id, "token": token}

"""The context holds the operator's options and the objects that every route shares."""

from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from energy_table.api.rates import Rates
from energy_table.api.workers import Worker
from energy_table.pictures.tile_cache import TileCache
from energy_table.sharing.supervisor import Supervisor
from energy_table.tables.registry import Capacity, TableRegistry

IMPORT_DEADLINE_SECONDS = 600
REHEARSAL_DEADLINE_SECONDS = 600


@dataclass(frozen=True)
class Options:
    """`network_addresses` are those at which the local network reaches this server.

    Whoever holds `operator_key` is the operator. Loopback proves nothing, since a tunnel's traffic comes from there.
    """

    public_url: str | None = None
    network_addresses: tuple[str, ...] = ()
    password: str | None = field(default=None, repr=False)
    rate_limits: bool = True
    capacity: Capacity = field(default_factory=Capacity)
    max_sockets: int = 10_000
    backups: int = 7
    operator_key: str | None = field(default=None, repr=False)
    share: bool = False


@dataclass(frozen=True)
class AppContext:
    """Each kind of job has its own worker, so `files` (images and heroes) never wait behind the long ones."""

    options: Options
    registry: TableRegistry
    rates: Rates
    sharing: Supervisor
    files: Worker = field(default_factory=Worker)
    maps: Worker = field(default_factory=Worker)
    tiles: TileCache = field(default_factory=TileCache)
    rehearsals: Worker = field(default_factory=lambda: Worker(REHEARSAL_DEADLINE_SECONDS))
    replays: Worker = field(default_factory=Worker)
    imports: Worker = field(default_factory=lambda: Worker(IMPORT_DEADLINE_SECONDS))

    @property
    def public_addresses(self) -> list[str]:
        return [address for address in (self.sharing.address, self.options.public_url) if address]

    def jobs_ahead_of(self, ticket: str) -> int:
        return max(worker.ahead_of(ticket) for worker in (self.files, self.rehearsals, self.replays, self.imports))


def context_of(connection: HTTPConnection) -> AppContext:
    context: AppContext = connection.app.state.context
    return context

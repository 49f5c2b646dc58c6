"""What the operator has set, and what every route shares."""

from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from energy_table.api.apart import Lane
from energy_table.api.rates import Rates
from energy_table.tables.hall import Capacity, Hall


@dataclass(frozen=True)
class Options:
    """`network_addresses` are those at which the local network reaches this server."""

    database: str
    public_url: str | None = None
    network_addresses: tuple[str, ...] = ()
    password: str | None = field(default=None, repr=False)
    rate_limits: bool = True
    capacity: Capacity = field(default_factory=Capacity)
    max_sockets: int = 10_000
    backups: int = 7


@dataclass(frozen=True)
class House:
    options: Options
    hall: Hall
    rates: Rates
    files: Lane = field(default_factory=Lane)
    rehearsals: Lane = field(default_factory=Lane)


def house_of(connection: HTTPConnection) -> House:
    house: House = connection.app.state.house
    return house

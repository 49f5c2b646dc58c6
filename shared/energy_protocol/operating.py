"""What the operator's page and the server say to each other. Unlike the rest, this may change in any release."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import StringConstraints
from typing_extensions import TypedDict

from energy_protocol.base import Model

MAX_TUNNEL_TOKEN_LENGTH = 300

TunnelKind: TypeAlias = Literal["ngrok", "cloudflared"]
SharingState: TypeAlias = Literal[
    "off", "fetching", "starting", "checking", "open", "unconfirmed", "reconnecting", "failed"
]
"""An address is `unconfirmed` when its tunnel is up but this machine gets no answer from it. Others may get one."""

SharingProblem: TypeAlias = Literal[
    "no_token", "bad_token", "unverified_account", "in_use", "over_quota", "no_sdk", "no_cloudflared",
    "not_fetched", "refused", "too_often", "no_answer", "stopped", "not_saved",
]  # fmt: skip
BackupCause: TypeAlias = Literal["daily", "restore", "upgrade"]


class Share(Model):
    """Without a `kind`, the usual one opens. With `fetch`, a missing cloudflared comes from its maker."""

    kind: TunnelKind | None = None
    token: Annotated[str, StringConstraints(max_length=MAX_TUNNEL_TOKEN_LENGTH)] | None = None
    fetch: bool = False


class SharingStatus(TypedDict):
    """`kind` is the tunnel in use, or else the usual one: ngrok for as long as its token is saved, so that one evening
    without it does not lose the lasting link. `detail` is in the tunnel's own words."""

    state: SharingState
    kind: TunnelKind | None
    address: str | None
    problem: NotRequired[SharingProblem]
    detail: NotRequired[str]
    has_token: bool
    has_sdk: bool
    has_cloudflared: bool


class StoredTable(TypedDict):
    """A table that cannot be read has no `name`."""

    id: str
    name: str | None
    played: float
    players: list[str]


class KeptBackup(TypedDict):
    name: str
    time: float
    cause: BackupCause


class StoredTables(TypedDict):
    """The newest come first. A database that other servers may share cannot be restored while this one runs."""

    tables: list[StoredTable]
    backups: list[KeptBackup]
    can_restore: bool


class Restored(TypedDict):
    tables: list[str]

"""A commit is one accepted command, as it is stored."""

from typing import Literal, NamedTuple, TypeAlias

from energy_table.rules.model.audience import EVERYONE, Audience

CommitKind: TypeAlias = Literal["play", "consequence", "order", "undo", "aside", "imported", "imported_undone"]
"""`play` is a command from a person or the computer. A `consequence` (the clock's) or a standing `order` is undone
along with the play before it.

An `aside` is outside undo. An imported commit is only a line of the journal, or a step of a replay.
"""


class Commit(NamedTuple):
    """The fields are the columns of `CommitRow`, in order.

    `undo_next` is the commit that an undo would take back first, once this one stands. Following it from the commit
    before each leads through everything that can still be undone.
    `addressees` narrows `player_events` to a whisper's seats and characters, each between commas. It also holds the
    notes of `audience.with_heirs`.
    `table_bytes` is roughly the size of the table's commits, up to this one.
    `opening` is set on a commit that starts a fight: see `fight_openings.py`.
    `back_to` is the commit after which an undo or a rewind has play resume.
    """

    table_id: str
    sequence: int
    entry: str
    time: float
    format: int
    seat: str | None
    command_id: str | None
    command: str
    result: str
    changes: str
    kind: CommitKind
    undo_next: int | None
    gm_events: str | None
    player_events: str | None
    addressees: str | None
    table_bytes: int
    opening: str | None = None
    back_to: int | None = None


def addressees_of(audience: Audience) -> str | None:
    return None if audience.addresses is None else f",{','.join(audience.addresses)},"


def audience_of(addressees: str | None) -> Audience:
    return EVERYONE if addressees is None else Audience(tuple(filter(None, addressees.split(","))))

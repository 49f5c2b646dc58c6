"""The challenges that wait for an answer."""

from energy_protocol.sheet import Skill
from energy_protocol.working import Score
from energy_table.values import Value


class Proposal(Value):
    """A proposal is an answer that waits for the GM, because it uses none of the skills that the challenge names."""

    id: str
    score: Score
    push: bool


class Contender(Value):
    """In an opposed challenge `score` and `push` stay secret until both have answered."""

    character: str
    score: Score | None = None
    push: bool = False
    proposal: Proposal | None = None
    declined: bool = False


class Challenge(Value):
    id: str
    name: str | None
    difficulty: int | None
    hidden: bool
    objective: str | None
    contenders: tuple[Contender, ...]
    skills: tuple[Skill, ...] = ()
    item: str | None = None
    unlocks: bool = False  # Success opens its objective to work, and does not settle it.

"""What happened between fights: records, growth, time and challenges."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from energy_protocol.events.fight import (
    Change,
)
from energy_protocol.sheet import Gain, Skill
from energy_protocol.working import Means, Score

Cause: TypeAlias = Literal[
    "correction",
    "ordeal",
    "outlet",
    "team",
    "scenario",
    "push",
    "affliction",
    "sleep",
    "infirmary",
    "power",
    "rescue",
    "session",
    "conversion",
    "purchase",
    "loan",
    "repayment",
    "arrival",
]


class RecordChanged(TypedDict):
    """`changes` holds [before, after] by field. `item` is what was bought, or whom a relationship is with.

    `changes` counts all the experience ever earned, and `unspent` counts what the sheet shows.
    """

    type: Literal["record_changed", "npc_record_changed"]
    name: str
    cause: Cause
    changes: dict[str, tuple[int | bool | str, int | bool | str]]
    item: NotRequired[str]
    unspent: NotRequired[dict[str, Change]]


class Grew(TypedDict):
    """`renamed` holds [before, after] for each trait that a player has renamed. `gains` may then be empty."""

    type: Literal["grew"]
    name: str
    gains: list[Gain]
    renamed: NotRequired[list[tuple[str, str]]]


class TimePassed(TypedDict):
    type: Literal["scene_started", "session_closed", "scenario_started"]
    number: int


class ChallengeChanged(TypedDict):
    type: Literal["challenge_asked", "challenge_answered", "challenge_cancelled", "npc_challenge_changed"]
    title: str | None
    names: list[str]
    skills: NotRequired[list[Skill]]


class ChallengeSettled(TypedDict):
    """This is one character's result. A hidden difficulty is in `hidden_difficulty`, which only the GM gets."""

    type: Literal["challenge_settled", "npc_challenge_settled"]
    title: str | None
    name: str
    score: Score
    outcome: Literal["success", "failure", "tie"]
    difficulty: NotRequired[int]
    hidden_difficulty: NotRequired[int]
    opponent: NotRequired[str]
    character: NotRequired[str]


class ProposalChanged(TypedDict):
    """`means` is there only for a hero against a difficulty."""

    type: Literal["challenge_proposed", "challenge_proposal_accepted", "challenge_proposal_declined"]
    title: str | None
    name: str
    means: NotRequired[Means]


class ComplicationMarked(TypedDict):
    type: Literal["complication_marked"]
    name: str
    complication: str
    marked: bool

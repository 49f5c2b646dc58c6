"""What a seat sees of the campaign: challenges, relationships and prepared encounters."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from energy_protocol.commands.plans import Plan
from energy_protocol.sheet import Skill, Step
from energy_protocol.working import Means


class ProposalView(TypedDict):
    """Players get `means` only for a hero against a difficulty. Only the GM gets `score`, and not if it is opposed."""

    id: str
    means: NotRequired[Means]
    score: NotRequired[int]


class ChallengeResult(TypedDict):
    score: int
    outcome: Literal["success", "failure"]


class Contender(TypedDict):
    """`character` is null for an NPC that the players do not play. `declined` is about its last proposal.

    An answer has its `result` at once, unless the challenge is opposed.
    """

    character: str | None
    name: str
    answered: bool
    proposal: NotRequired[ProposalView]
    declined: NotRequired[bool]
    result: NotRequired[ChallengeResult]


class ChallengeView(TypedDict):
    """`difficulty` is null when it is hidden, or opposed. A `voluntary` one can be cancelled by its hero's player."""

    name: str | None
    difficulty: int | None
    hidden: bool
    opposed: bool
    objective: str | None
    contenders: list[Contender]
    skills: NotRequired[list[Skill]]
    item: NotRequired[str]
    voluntary: NotRequired[bool]


class RelationshipView(TypedDict):
    character: str
    name: str
    score: int
    by_gm: bool


class Balance(TypedDict):
    """These are the total ranks of each side.

    While `foes` is at most `edge`, the heroes have the advantage of a fifth that the book suggests.
    """

    heroes: int
    foes: int
    edge: int
    verdict: Literal["edge", "even", "hard"]


class PlanView(TypedDict):
    """`balance` and the number of `foes` are those that the present party would meet."""

    content: Plan
    balance: Balance
    foes: int


class CampaignView(TypedDict):
    scenario: int
    session: int
    scene: int
    challenges: dict[str, ChallengeView]
    relationships: dict[str, RelationshipView]
    growth: dict[str, list[Step]]
    plans: dict[str, PlanView]

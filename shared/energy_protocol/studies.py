"""What can be computed about a fight: a rehearsal of one to come, a replay of one that is past, a suggested move."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from energy_protocol.base import CharacterIds, Id, Model, Name, PlainId
from energy_protocol.commands import AnyCommand
from energy_protocol.events import Event, RecordChanged
from energy_protocol.frames import Operation
from energy_protocol.scenery import ObjectiveResult, RescueResult
from energy_protocol.settings import Style
from energy_protocol.view import Balance, View

Winner: TypeAlias = Literal["heroes", "npcs", "none"]
Ending: TypeAlias = Literal["decided", "stalemate", "cut_off"]
Level: TypeAlias = Literal["easy", "fair", "hard", "deadly"]
Contribution: TypeAlias = Literal["attacks", "conditions", "healing", "cover", "support", "work"]


class AskBalances(Model):
    party: CharacterIds


class Balances(TypedDict):
    """This is the balance of each plan against the party that was asked about."""

    plans: dict[str, Balance]


class AskRehearsal(Model):
    """With no `plan`, the current encounter is rehearsed. A plan's `party` is as the `heroes` of `start_plan`."""

    plan: Id | None = None
    party: CharacterIds | None = None


class AskRehearsalReplay(AskRehearsal):
    """`digest` is the rehearsal's, and is refused as stale if the table has changed since."""

    heroes: Style
    npcs: Style
    digest: Id


class RehearsalBegun(TypedDict):
    type: Literal["begun"]
    pairings: int
    digest: str
    balance: Balance


class Margin(TypedDict):
    """`heroes` and `npcs` are the percentages of their full vigour that the sides end with.

    `heroes` and `heroes_down` leave out the NPCs who fight beside a hero.
    """

    heroes: int
    npcs: int
    heroes_down: int


class Cause(TypedDict):
    """This decided a fight. `name` is a character's, or for a `deadline` an objective's. The `scenery` has none."""

    kind: Literal["deadline", "wave", "scenery", "early_fall", "most_damage", "most_work"]
    name: str


class Pairing(TypedDict):
    """`vigour` holds the total of the heroes' side and of the others, at the start and after each round.

    In a `stalemate` nothing changed any more, although both sides had grown bold. A `cut_off` met the limit of rounds
    or of steps. A fight that is `decided` has no winner if both sides fell.
    """

    type: Literal["pairing"]
    heroes: Style
    npcs: Style
    winner: Winner
    rounds: int
    first_to_fall: str | None
    vigour: list[tuple[int, int]]
    ending: Ending
    margin: Margin
    causes: list[Cause]
    objectives: NotRequired[list[ObjectiveResult]]
    rescues: NotRequired[list[RescueResult]]


class Unused(TypedDict):
    """These are a character's powers that no pairing used."""

    name: str
    powers: list[str]


class Verdict(TypedDict):
    """`danger` is the mean cost of the fights, on which `level` is read. It is "unclear" if most have no result.

    `rounds` is the median. `vigour_left` is the mean percentage that the winners keep, by side, if that side ever wins.
    """

    level: Level | Literal["unclear"]
    danger: int
    won: int
    lost: int
    all_fell: int
    stalemates: int
    cut_offs: int
    rounds: int
    vigour_left: dict[Literal["heroes", "npcs"], int]


class CommonCause(Cause):
    """It decided so many of the `fights` that this side won."""

    winner: Winner
    fights: int


class HeroRole(TypedDict):
    """`share` is this hero's percentage of all that the heroes did, and `did` names its kinds, the largest first.

    The hero was knocked out in so many fights (`falls`), and is `idle` with under half of an even share.
    """

    name: str
    share: int
    did: list[Contribution]
    falls: int
    idle: bool


class RehearsalEnded(TypedDict):
    type: Literal["ended"]
    unused: list[Unused]
    verdict: Verdict
    causes: list[CommonCause]
    roles: list[HeroRole]


RehearsalLine: TypeAlias = RehearsalBegun | Pairing | RehearsalEnded


class AskTuning(Model):
    """`digest` and `danger` come from the plan's rehearsal, which is refused as stale if the table has changed since.
    Both are opaque: the scale of `danger` may change in any release.

    `power_names` names the powers that a quick NPC may gain with a rank, as in `quick_npc`.
    """

    plan: Id
    party: CharacterIds | None = None
    wanted: Level
    digest: Id
    danger: Annotated[int, Field(ge=0, le=1000)]
    power_names: Annotated[dict[PlainId, Name], Field(max_length=40)] = Field(default_factory=dict)


class PlanChange(TypedDict):
    """A number goes from `before` to `after`: an NPC's count, its rank, its wave's round or a deadline."""

    kind: Literal["count", "rank", "wave", "deadline"]
    name: str
    before: int
    after: int


class TuningProgress(TypedDict):
    """`percent` is how much of the allowed work is done. The search may end sooner."""

    type: Literal["trying"]
    change: PlanChange
    percent: int


class TuningProposal(TypedDict):
    """`verdict` is that of a whole rehearsal of the changed plan. `apply` makes the change and `revert` unmakes it."""

    type: Literal["proposal"]
    change: PlanChange
    verdict: Verdict
    apply: AnyCommand
    revert: AnyCommand


class TuningEnded(TypedDict):
    """With `out_of_work`, nothing was found, but some changes were left untried."""

    type: Literal["ended"]
    result: Literal["proposed", "already_right", "nothing_to_change", "nothing_small", "out_of_work"]
    tried: int


TuningLine: TypeAlias = TuningProgress | TuningProposal | TuningEnded


class PastEncounter(TypedDict):
    """`fight` is its key in the view's `memory` and in `name_fight`."""

    id: str
    fight: str
    time: float


class PastEncounters(TypedDict):
    """The encounters come newest first."""

    encounters: list[PastEncounter]


class ReplayStep(TypedDict):
    """`entry` is the journal's, and is missing where no rewind can go: in a rehearsal, or before an import."""

    patch: list[Operation]
    events: list[Event]
    entry: NotRequired[str]
    time: float


class Replay(TypedDict):
    """The first step's patch is empty, because `view` is the view after that step.

    `images` holds, as base64 WebP, the images that the replay shows and the table no longer does.
    `cut_at` is the limit on commands, if the fight went on beyond it.
    """

    view: View
    steps: list[ReplayStep]
    images: dict[str, str]
    cut_at: NotRequired[int]


class RewindLosses(TypedDict):
    """A rewind would take back so many `commands` and later `fights`, and would change these `records`."""

    commands: int
    fights: int
    records: list[RecordChanged]


WhyKind: TypeAlias = Literal[
    "knocks_out",
    "hurts",
    "wears",
    "drains",
    "hits_many",
    "hinders",
    "counters",
    "stunt",
    "heals",
    "feeds",
    "covers",
    "interposes",
    "vanishes",
    "shelters",
    "duplicates",
    "dismisses",
    "holds_out",
    "works",
    "heads_for",
    "walls",
    "saps",
    "clears",
    "portal",
    "closes_in",
    "goes_round",
    "breaks_away",
    "backs_off",
    "escapes",
    "carries",
    "rescues",
    "joins",
    "waits",
    "keeps",
    "spent",
    "blocks",
    "softens",
    "takes_it",
    "lets_it_be",
    "cuts_in",
    "last_call",
    "sustains",
    "lets_go",
    "gets_up",
    "other",
]


class Why(TypedDict):
    """This is the point of a move. `who` is whom it is done to or for, and `ally` is who gains by it.

    `name` is that of an objective, a terrain or a hazard, and `effect` is what an attack inflicts.
    """

    kind: WhyKind
    who: NotRequired[str]
    ally: NotRequired[str]
    name: NotRequired[str]
    effect: NotRequired[str]


class Suggestion(TypedDict):
    command: AnyCommand
    why: Why

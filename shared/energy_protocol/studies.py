"""What can be computed about a fight: a rehearsal of one to come, a replay of one that is past, a suggested move."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from energy_protocol.base import CharacterIds, Id, Model
from energy_protocol.commands import AnyCommand
from energy_protocol.events import Event, RecordChanged
from energy_protocol.frames import Operation
from energy_protocol.scenery import ObjectiveResult, RescueResult
from energy_protocol.settings import Style
from energy_protocol.view import Balance, View

Winner: TypeAlias = Literal["heroes", "npcs", "none"]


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


class Pairing(TypedDict):
    """`vigour` holds the total of the heroes' side and of the others, at the start and after each round."""

    type: Literal["pairing"]
    heroes: Style
    npcs: Style
    winner: Winner
    rounds: int
    first_to_fall: str | None
    vigour: list[tuple[int, int]]
    objectives: NotRequired[list[ObjectiveResult]]
    rescues: NotRequired[list[RescueResult]]


class Unused(TypedDict):
    """These are a character's powers that no pairing used."""

    name: str
    powers: list[str]


class RehearsalEnded(TypedDict):
    type: Literal["ended"]
    unused: list[Unused]


RehearsalLine: TypeAlias = RehearsalBegun | Pairing | RehearsalEnded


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

"""What happened, as facts. A field that is not required may be withheld from a player.

`subject` is whom an event is about. A pair of numbers is [before, after].
"""

from collections.abc import Mapping
from typing import Any, NotRequired, TypeAlias

from typing_extensions import TypedDict

from energy_protocol.events.actions import (
    ActionCountered,
    ActionDeclared,
    ActionLost,
    Answered,
    AttackResolved,
    DefenceRaised,
    Interposed,
    Loss,
    Ruled,
)
from energy_protocol.events.campaign import (
    Cause,
    ChallengeChanged,
    ChallengeSettled,
    ComplicationMarked,
    Grew,
    ProposalChanged,
    RecordChanged,
    TimePassed,
)
from energy_protocol.events.fight import (
    Called,
    Change,
    DefenceChanged,
    EffectChanged,
    EncounterEnded,
    EntranceShown,
    Happened,
    Milestone,
    Moved,
    PhaseStarted,
    ReserveChanged,
    Revealed,
    RoundStarted,
    SceneChanged,
    StatusChanged,
    StressSpent,
    VigourChanged,
    WallMet,
    Who,
)
from energy_protocol.events.table import (
    HeroChangedHands,
    Rewound,
    Said,
    SettingsChanged,
    SheetOpened,
    TableNews,
    Undone,
)
from energy_protocol.exploring import FogPainted, MapChanged, PawnChanged
from energy_protocol.handouts import HandoutShown, HandoutWithdrawn
from energy_protocol.memory import PreviouslyShown
from energy_protocol.scenery import SceneryEvent
from energy_protocol.story import SceneStaged, StageChanged

__all__ = [
    "ActionCountered",
    "ActionDeclared",
    "ActionLost",
    "Answered",
    "AttackResolved",
    "Called",
    "Cause",
    "ChallengeChanged",
    "ChallengeSettled",
    "Change",
    "DefenceChanged",
    "DefenceRaised",
    "EffectChanged",
    "EncounterEnded",
    "EntranceShown",
    "Entry",
    "Event",
    "Grew",
    "Happened",
    "HeroChangedHands",
    "Interposed",
    "Loss",
    "Milestone",
    "Moved",
    "PhaseStarted",
    "RecordChanged",
    "ReserveChanged",
    "Revealed",
    "Rewound",
    "RoundStarted",
    "Ruled",
    "Said",
    "SceneChanged",
    "SettingsChanged",
    "SheetOpened",
    "Stamp",
    "StatusChanged",
    "StressSpent",
    "TableNews",
    "TimePassed",
    "Undone",
    "VigourChanged",
    "WallMet",
    "Who",
    "named_in",
]

Event: TypeAlias = (
    TableNews
    | HeroChangedHands
    | Said
    | Called
    | HandoutShown
    | HandoutWithdrawn
    | SettingsChanged
    | Undone
    | Rewound
    | Milestone
    | EncounterEnded
    | EntranceShown
    | RoundStarted
    | PhaseStarted
    | Happened
    | ReserveChanged
    | DefenceChanged
    | VigourChanged
    | ActionDeclared
    | Answered
    | Interposed
    | DefenceRaised
    | AttackResolved
    | ActionCountered
    | ActionLost
    | Moved
    | WallMet
    | EffectChanged
    | SceneChanged
    | MapChanged
    | FogPainted
    | PawnChanged
    | SceneryEvent
    | StressSpent
    | Revealed
    | SheetOpened
    | StatusChanged
    | RecordChanged
    | Grew
    | TimePassed
    | SceneStaged
    | StageChanged
    | PreviouslyShown
    | ChallengeChanged
    | ChallengeSettled
    | ProposalChanged
    | ComplicationMarked
    | Ruled
)


class Stamp(TypedDict):
    """`by` is the seat whose command it was, or "computer", on entries that `undo` can take back.

    On a player's own entry, `played` is the combatant or the character that they must still play to undo it.
    """

    id: str
    time: float
    by: NotRequired[str]
    played: NotRequired[str]


class Entry(Stamp):
    """An entry is `undone` if an undo or a rewind has taken it back."""

    events: list[Event]
    undone: NotRequired[bool]


def named_in(event: Mapping[str, Any]) -> list[Who]:
    """Returns the combatants that an event names, its subject first."""
    people = (event.get("subject"), event.get("attacker"), event.get("payer"), *event.get("targets", ()))
    return [who for who in people if who]

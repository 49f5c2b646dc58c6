"""What a seat sees. A null number is one that the GM has not revealed; a field that is false or empty may be absent."""

from typing import NotRequired

from typing_extensions import TypedDict

from energy_protocol.exploring import ExplorationView, FogView
from energy_protocol.handouts import HandoutView
from energy_protocol.memory import MemoryView
from energy_protocol.offers import Offer, PromptView, Threat
from energy_protocol.story import StoryView
from energy_protocol.teamwork import TeamView
from energy_protocol.view.campaign import Balance, CampaignView, ChallengeView, Contender, PlanView, RelationshipView
from energy_protocol.view.characters import CharacterView, Experience, KnownPower, RecordView, RulingView
from energy_protocol.view.encounter import (
    ActionFrame,
    CombatantView,
    ComingAttack,
    CopyView,
    DefenceRuling,
    EffectView,
    EncounterView,
    Mark,
    NextAction,
    TerrainView,
    TurnFrame,
)
from energy_protocol.view.table import Background, MapView, ReturnRequest, SeatView, TableView, You

__all__ = [
    "ActionFrame",
    "Background",
    "Balance",
    "CampaignView",
    "ChallengeView",
    "CharacterView",
    "CombatantView",
    "ComingAttack",
    "Contender",
    "CopyView",
    "DefenceRuling",
    "EffectView",
    "EncounterView",
    "Experience",
    "KnownPower",
    "MapView",
    "Mark",
    "NextAction",
    "OwnView",
    "PlanView",
    "Private",
    "RecordView",
    "RelationshipView",
    "ReturnRequest",
    "RulingView",
    "SeatView",
    "SharedView",
    "TableView",
    "TerrainView",
    "TurnFrame",
    "View",
    "You",
]


class Private(TypedDict, total=False):
    """These fuller views are for this seat alone: its own heroes with their notes, and the NPCs lent to it."""

    characters: dict[str, CharacterView]
    combatants: dict[str, CombatantView]


class SharedView(TypedDict):
    """This part of a view is the same for every player. `notebook` has each page's revision, by id."""

    table: TableView
    seats: dict[str, SeatView]
    handouts: dict[str, HandoutView]
    handout_on_stage: str | None
    characters: dict[str, CharacterView]
    encounter: EncounterView | None
    story: StoryView
    exploration: NotRequired[ExplorationView]
    fog: NotRequired[FogView]
    memory: MemoryView
    campaign: CampaignView
    notebook: dict[str, int]


class OwnView(TypedDict):
    """`shelf` holds the handouts that this seat's heroes were shown in private.

    Those of its combatants who have `answered` the pending action, without being its targets, can no longer `hold` it.
    """

    you: You
    prompts: list[PromptView]
    offers: dict[str, Offer]
    threats: dict[str, Threat]
    private: Private
    shelf: NotRequired[dict[str, HandoutView]]
    answered: NotRequired[list[str]]


class View(SharedView, OwnView, TeamView):
    pass

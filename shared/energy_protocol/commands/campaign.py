"""Everything outside a fight: challenges, stress and injuries, the passing of time, experience, standing and money."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from energy_protocol.base import (
    Amount,
    CharacterId,
    CharacterIds,
    Experience,
    Injury,
    Model,
    Name,
    PlainId,
)
from energy_protocol.commands.base import CharacterCommand, Command, GmCommand
from energy_protocol.marks import Mark
from energy_protocol.sheet import Fame, Lifestyle, Regard, Skill, Stress

MAX_DIFFICULTY = 10

Difficulty: TypeAlias = Annotated[int, Field(ge=1, le=MAX_DIFFICULTY)]
ChallengeSkills: TypeAlias = Annotated[tuple[Skill, ...], Field(max_length=12)]
Shift: TypeAlias = Annotated[int, Field(ge=-1, le=1)]
Affliction: TypeAlias = Literal["exhausted", "wounded"]
Relief: TypeAlias = Literal["outlet", "team"]
Remedy: TypeAlias = Literal["sleep", "infirmary", "power", "rescue"]


class Approach(CharacterCommand):
    """An approach is either a power, or a skill with at most one trait.

    The trait `backfires` if it works against the character.
    """

    skill: Skill | None = None
    trait: PlainId | None = None
    backfires: bool = False
    power: PlainId | None = None
    passenger: bool = False
    push: bool = False

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if (self.skill is None) == (self.power is None) or (self.power and self.trait):
            raise ValueError("give either `skill` (and perhaps `trait`) or `power`")
        return self


class Challenge(Approach):
    type: Literal["challenge"]
    difficulty: Difficulty


class AskChallenge(GmCommand):
    """With no difficulty it is opposed, between exactly two characters. Success settles the `objective`, if any.

    If it names `skills`, a player's answer with a power or another skill is a proposal, for the GM to accept.
    """

    type: Literal["ask_challenge"]
    name: Name | None = None
    characters: Annotated[CharacterIds, Field(min_length=1)]
    difficulty: Difficulty | None = None
    hidden: bool = False
    objective: PlainId | None = None
    skills: ChallengeSkills = ()
    item: PlainId | None = None
    """This is the prepared challenge of the outline that keeps the results."""

    @model_validator(mode="after")
    def _has_two_sides(self) -> Self:
        if self.difficulty is None and len(set(self.characters)) != 2:
            raise ValueError("with no `difficulty`, name exactly two characters")
        return self


class AnswerChallenge(Approach):
    """For a proposal the result is `pending`. Until the GM answers it, another answer replaces it."""

    type: Literal["answer_challenge"]
    challenge: PlainId


class AnswerProposal(GmCommand):
    """An accepted proposal is the character's answer. A declined one costs nothing, and the player answers again."""

    type: Literal["answer_proposal"]
    proposal: PlainId
    accept: bool


class CancelChallenge(Command):
    """A player can cancel only a challenge that their own hero took on with `try_objective`."""

    type: Literal["cancel_challenge"]
    challenge: PlainId


class GiveStress(GmCommand):
    type: Literal["give_stress"]
    character: CharacterId
    amount: Annotated[Stress, Field(ge=1)]


class RelieveStress(GmCommand):
    type: Literal["relieve_stress"]
    characters: Annotated[CharacterIds, Field(min_length=1)]
    through: Relief


class MarkComplication(GmCommand):
    """This notes that one of a hero's complications came into play. The marks go when the game session closes."""

    type: Literal["mark_complication"]
    character: CharacterId
    complication: Name
    marked: bool = True


class Afflict(GmCommand):
    type: Literal["afflict"]
    character: CharacterId
    state: Affliction


class Cure(GmCommand):
    """Sleep ends exhaustion, the infirmary or a healing power treats an injury, and a rescue restores a broken hero."""

    type: Literal["cure"]
    character: CharacterId
    remedy: Remedy


class AdjustCharacter(GmCommand):
    """The GM corrects a record, and no rule limits the change.

    Experience is all that was ever earned, converted or not. Points that it no longer pays for are taken back.
    """

    type: Literal["adjust_character"]
    character: CharacterId
    stress: Stress | None = None
    injury: Injury | None = None
    exhausted: bool | None = None
    savings: Amount | None = None
    debts: Amount | None = None
    lifestyle: Lifestyle | None = None
    fame: Fame | None = None
    civilian_fame: Fame | None = None
    morality: Regard | None = None
    heroic_xp: Experience | None = None
    skill_xp: Experience | None = None


class NewScene(GmCommand):
    """`scene` is the one that ends. The command is refused if it is not the present one."""

    type: Literal["new_scene"]
    scene: int | None = None


class NewScenario(GmCommand):
    """`scenario` is the one that ends. The command is refused if it is not the present one."""

    type: Literal["new_scenario"]
    scenario: int | None = None


class Reckoning(Model):
    """This is one hero's line of the closing checklist. `relationships` shifts scores, by relationship id."""

    character: CharacterId
    survived: bool = True
    milestone: bool = False
    high_risk: bool = False
    contribution: bool = False
    used_skills: bool = False
    learned: bool = False
    complication: bool = False
    afflictions: Annotated[tuple[Affliction, ...], Field(max_length=2)] = ()
    remedies: Annotated[tuple[Remedy, ...], Field(max_length=4)] = ()
    fame: Shift = 0
    civilian_fame: Shift = 0
    morality: Shift = 0
    relationships: Annotated[dict[PlainId, Shift], Field(max_length=60)] = Field(default_factory=dict)


class CloseSession(GmCommand):
    """`session` is the one that ends. The command is refused if it is not the present one."""

    type: Literal["close_session"]
    session: int | None = None
    heroes: Annotated[tuple[Reckoning, ...], Field(max_length=60)]
    ends_scenario: bool = False


class ConvertExperience(CharacterCommand):
    type: Literal["convert_experience"]
    kind: Literal["heroic", "skill"]


class SetRelationship(Command):
    """This adds a relationship, or changes the one named. Those that the GM adds fill the GM's three slots.

    With `by_gm` false, the GM adds one of the player's instead.
    """

    type: Literal["set_relationship"]
    character: CharacterId
    relationship: PlainId | None = None
    name: Name
    score: Regard = 0
    by_gm: Annotated[bool, Mark.GM_ONLY] | None = None


class EndRelationship(Command):
    type: Literal["end_relationship"]
    relationship: PlainId


class Purchase(CharacterCommand):
    type: Literal["purchase"]
    level: Lifestyle
    name: Name | None = None


class Borrow(CharacterCommand):
    type: Literal["borrow"]
    amount: Annotated[int, Field(ge=1, le=99)] = 1


class Repay(CharacterCommand):
    type: Literal["repay"]
    amount: Annotated[int, Field(ge=1, le=99)] = 1

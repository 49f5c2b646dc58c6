"""Scenery that acts: objectives, the scenery's own attacks, and cues."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import StringConstraints, model_validator

from energy_protocol.base import Amount, Circle, CombatantIds, Model, Name, PlainId, PlainIds, Point, Rating
from energy_protocol.commands.actions import TurnCommand
from energy_protocol.commands.base import GmCommand
from energy_protocol.commands.campaign import ChallengeSkills, Difficulty
from energy_protocol.sheet import Category, Skill

MAX_LINE_LENGTH = 500

Crowd: TypeAlias = Literal["heroes", "foes", "bystanders", "everyone"]
Line: TypeAlias = Annotated[str, StringConstraints(max_length=MAX_LINE_LENGTH)]


class Whom(Model):
    """This is everyone whom any of the fields names.

    A plan has no combatants yet, so it cannot use `targets`: `parts` are keys of its `cast` and `extras`, and `heroes`
    are characters. A part or a hero that is not in the fight names nobody.
    """

    targets: CombatantIds = ()
    parts: PlainIds = ()
    heroes: PlainIds = ()
    crowd: Crowd | None = None

    @property
    def names_anyone(self) -> bool:
        return bool(self.targets or self.parts or self.heroes or self.crowd)


class Hazard(Whom):
    """An attack by the scenery. An `area` strikes everyone inside, or only those inside whom the other fields name.

    `effect` is "damage" or one of the table's conditions. With `each_round`, it strikes again as the turns of each
    later round begin, until its cue is cancelled.
    """

    name: Name
    strength: Rating
    nature: Name = "physical"
    effect: Name = "damage"
    area: Circle | None = None
    each_round: bool = False

    @model_validator(mode="after")
    def _strikes_something(self) -> Self:
        if not self.names_anyone and self.area is None:
            raise ValueError("give `targets`, `parts`, `heroes`, a `crowd` or an `area`")
        return self


class Consequence(Model):
    """This follows a missed deadline: everyone reads the `text`, the scenery attacks, and the fight may be lost."""

    text: Line = ""
    attack: Hazard | None = None
    defeat: bool = False


class NeededChallenge(Model):
    difficulty: Difficulty
    skills: ChallengeSkills = ()


class NeededPower(Model):
    """With neither field, any power will do."""

    category: Category | None = None
    nature: Name | None = None


class ObjectiveTerms(Model):
    """Work on an objective that is `at` a place needs reach, unless it can be done from `anywhere`.

    One that needs a `power` takes work only with such a power. One that needs a `challenge` takes none until someone
    has passed it. With both, either will do. `deadline_round` is the last round in which it can be met.
    The bystanders and objects that it `rescues` are marked one by one, in step with its progress.
    """

    at: Point | None = None
    anywhere: bool = False
    secret: bool = False
    challenge: NeededChallenge | None = None
    power: NeededPower | None = None
    deadline_round: Rating | None = None
    consequence: Consequence | None = None
    rescues: Whom | None = None


class AddObjective(GmCommand, ObjectiveTerms):
    """`deadline_round` is the last round in which it can be met. Work on one that is `at` a place needs reach."""

    type: Literal["add_objective"]
    name: Name
    needed: Rating


class AdjustObjective(GmCommand, ObjectiveTerms):
    """Only the fields given change, and a null takes a term away. A new deadline reopens a missed objective."""

    type: Literal["adjust_objective"]
    objective: PlainId
    progress: Amount | None = None
    remove: bool = False


class TryObjective(TurnCommand):
    """The actor takes on an objective's challenge. With a `skill` it answers at once, and otherwise it is asked."""

    type: Literal["try_objective"]
    objective: PlainId
    skill: Skill | None = None
    push: bool = False


class SceneryAttack(GmCommand, Hazard):
    """The scenery attacks, at any point of a fight, and is defended against like anyone."""

    type: Literal["scenery_attack"]


class Cue(Model):
    """A cue fires once: as the turns of its `round` begin, when someone whom `falls` names is knocked out, or when the
    objective `met` is.

    With `last`, it waits until all of them are out. Only the GM sees its `reminder`. It `completes` an objective that
    is still open. Once the objective `unless` is met, the cue is dropped, and so is its reminder if it has fired,
    except where that objective is the one that fires it or that it has completed.
    A fight names an objective by its id, and a plan by its key. One that is not there is never met.
    """

    round: Rating | None = None
    falls: Whom | None = None
    last: bool = False
    reminder: Line = ""
    attack: Hazard | None = None
    met: PlainId | None = None
    unless: PlainId | None = None
    completes: PlainId | None = None

    @model_validator(mode="after")
    def _has_one_trigger(self) -> Self:
        if sum((self.round is not None, self.falls is not None and self.falls.names_anyone, self.met is not None)) != 1:
            raise ValueError("give either a `round`, or whom `falls` waits for, or the objective to be `met`")
        return self


class CancelCue(GmCommand):
    """This drops a cue with its wave, stops an attack that repeats, or puts away a reminder that has fired."""

    type: Literal["cancel_cue"]
    cue: PlainId

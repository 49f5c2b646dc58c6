"""What a seat sees of its team's drafts, and of what they would do together."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from energy_protocol.base import CombatantId, Model, Point, Shape
from energy_protocol.commands.teamwork import DraftStep, DraftSteps
from energy_protocol.offers import Offer, Threat
from energy_protocol.refusals import Refusal


class StepPrice(TypedDict):
    """Only a step that has an amount has a `strength`."""

    paid: int
    strength: NotRequired[int]


class StepView(TypedDict):
    """A step has a `price`, after the steps before it, or else a `refusal`. `reserve` is what its payer has left.

    `was` is its price when it was drafted, if that has changed since. One that `fails` would be paid for and lost.
    `path` runs from where the actor stands through each of its stops. `power` is the name of the power used.
    """

    targets: list[str]
    price: NotRequired[StepPrice]
    refusal: NotRequired[Refusal]
    reserve: NotRequired[int]
    was: NotRequired[StepPrice]
    fails: NotRequired[bool]
    path: NotRequired[list[Point]]
    area: NotRequired[Shape]
    power: NotRequired[str]


class ChoiceView(TypedDict):
    command: DraftStep
    step: StepView


class IntentionView(TypedDict):
    """There is one of `steps` for each of `commands`. `dropped` counts those left out for naming someone who is gone.

    A draft is `private` if its side does not see it, whatever the reason.
    """

    commands: list[DraftStep]
    steps: list[StepView]
    choosing: NotRequired[ChoiceView]
    dropped: NotRequired[int]
    private: NotRequired[bool]
    next_round: NotRequired[bool]


class ForecastBlow(TypedDict):
    """This is one attack, in the target's best defence: it pays `tokens`, and meets the attack with `defence`.

    Its standing defence has been `worn` by so many points before. `effect` is left out when it is damage.
    """

    actor: str
    strength: int
    tokens: int
    defence: int
    worn: int
    damage: int
    effect: NotRequired[str]


class TargetForecast(TypedDict):
    """The target loses at least `loss`. While its `vigour` is a secret, it may have less than that to lose.

    `shared` is the part of the loss that comes through its duplicates.
    """

    target: str
    vigour: int | None
    loss: int
    falls: bool
    blows: list[ForecastBlow]
    shared: NotRequired[int]


class ObjectiveForecast(TypedDict):
    objective: str
    progress: int
    met: bool
    by: list[str]


class SkippedStep(TypedDict):
    """This step of `actor`'s draft could not be done after the drafts before it."""

    actor: str
    index: int
    refusal: Refusal


class Unknowns(TypedDict):
    """These name what a forecast cannot know.

    The defence of the `masked` is a secret, and the `unshown` may have other powers. The `waiting` may cut in, those
    `between` play before the last draft, and `helpers` stand near enough to step in. The `unsettled` may have been
    moved, disarmed or knocked out on the way, so that only what is sure is counted after it. The scenery will have
    `struck` some drafters before they play, and their drafts are counted all the same.
    """

    masked: list[str]
    unshown: list[str]
    waiting: list[str]
    between: list[str]
    helpers: list[str]
    unsettled: list[str]
    struck: NotRequired[list[str]]


class TeamForecast(TypedDict):
    """This is what the drafts of those in `order` do together. `threats` is what each hero could suffer afterwards.

    Allies who are `caught` by one of the attacks are taken not to defend.
    """

    order: list[str]
    targets: list[TargetForecast]
    objectives: list[ObjectiveForecast]
    threats: dict[str, Threat]
    unknowns: Unknowns
    skipped: list[SkippedStep]
    caught: list[str]
    next_round: NotRequired[bool]


class Accepting(Model):
    """`call` is a key of the view's `calls`, and `actor` one of those whom it `asks`."""

    call: Annotated[str, Field(max_length=200)]
    actor: CombatantId


class Acceptance(TypedDict, total=False):
    """This is how one combatant accepts a call: it has already (`done`), or it cannot (`refusal`), or else it can.

    It takes `commands` as its draft, if that has to change, and makes a `promise` if the call is for cover.
    """

    commands: list[DraftStep]
    done: bool
    refusal: Refusal


class CallView(TypedDict):
    """The call was made at this `time`, and stands at most until the end of its `last_round`.

    Those in `promised` have promised cover. It `asks` some of this seat's combatants to accept it.

    `unable` says why some of those who promised give no cover: against the blow that comes for the caller, or else
    as things stand. One who has `answered` that blow did so without covering the caller.
    """

    kind: Literal["cover_me", "focus", "waiting", "you_first"]
    actor: str
    time: float
    last_round: int
    target: NotRequired[str]
    objective: NotRequired[str]
    promised: NotRequired[list[str]]
    unable: NotRequired[dict[str, Literal["too_far", "no_way", "answered"]]]
    asks: NotRequired[list[str]]


class CallOffer(TypedDict):
    """A combatant can call for cover, point at a standing foe or an open objective, and let those `tied` go first."""

    tied: list[str]


class TeamView(TypedDict):
    """`intentions` are by combatant.

    The `forecast` is that of the round of this seat's own draft, or else of the first round that has one.
    `can_call` holds those of a player's combatants who have a teammate to call to.
    """

    intentions: dict[str, IntentionView]
    forecast: NotRequired[TeamForecast]
    calls: NotRequired[dict[str, CallView]]
    can_call: NotRequired[dict[str, CallOffer]]


class PlaceInDraft(Model):
    """The commands to price would be one step of `actor`'s draft, between the steps `before` and `after`."""

    actor: CombatantId
    before: DraftSteps = ()
    after: DraftSteps = ()


class Ahead(TypedDict):
    """This is the turn at that place in the draft: the `offers` of all who act in it, their `reserves` and places.

    The drafter `may_go_first` if a leading `take_turn` would put it before someone with whom it is tied.
    """

    offers: dict[str, Offer]
    reserves: dict[str, int]
    at: dict[str, Point]
    next_round: bool
    may_go_first: NotRequired[bool]

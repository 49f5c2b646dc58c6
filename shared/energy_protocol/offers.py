"""What a seat is asked and what it may do, already priced: a client draws these and holds no rule."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from energy_protocol.base import DeedKind, PromptKind
from energy_protocol.refusals import Refusal
from energy_protocol.sheet import Category
from energy_protocol.working import DefenceWorking, Score, Working

Verb: TypeAlias = DeedKind | Literal["area_attack", "charge", "guard", "extend_defence", "counter", "open_portal"]


class Quote(TypedDict):
    """One amount that the command would be accepted with. `paid` adds the fees to `tokens`.

    Foresight adds the damage that is `certain` against the target's best defence, and the `worst` that the payer could
    then lose this round. Both count only the powers that this seat has seen, and nobody stepping in.
    """

    tokens: int
    paid: int
    reserve: int
    next_reserve: int
    working: Working
    wasteful: NotRequired[bool]
    certain: NotRequired[int]
    worst: NotRequired[int]


class Threat(TypedDict):
    """The attacks that the enemies still to act could make on a hero, and the `damage` that its best defence leaves.

    `unknown` counts those whose reserve is secret, and who are left out.
    """

    strengths: list[int]
    damage: int
    unknown: int


class Preview(TypedDict):
    """Either `quotes` holds something, or a challenge has its `score`, or `refusal` says why not.

    An action that `fails` would be accepted, paid for and lost.
    """

    quotes: list[Quote]
    targets: list[str]
    crossing: list[str]
    fails: NotRequired[bool]
    score: NotRequired[Score]
    refusal: NotRequired[Refusal]


class DefenceAnswer(TypedDict):
    """The command to send, less `id`, `prompt` and `actor`."""

    type: Literal["defend", "interpose", "pass"]
    tokens: NotRequired[int]
    power: NotRequired[str]
    target: NotRequired[str]
    determination: NotRequired[bool]
    save_bonus: NotRequired[bool]


class DefenceChoice(TypedDict):
    """Those with a `label` are the ones to show first."""

    answer: DefenceAnswer
    against: DefenceWorking
    blocked: bool
    damage: int
    vigour: int
    reserve: int
    next_reserve: int
    label: NotRequired[Literal["block", "partial", "take", "determination"]]


class About(TypedDict, total=False):
    attacker: str | None
    target: str | None
    strength: int
    nature: str
    effect: str
    label: str | None


class PromptView(TypedDict):
    """An `assist` prompt lists what the actor `can` do, and prices interposing once it `blocks`.

    In upkeep, `saving_bonus` stands for `quotes` when the answer has `save_bonus`.
    """

    id: str
    kind: PromptKind
    actor: str
    about: About
    blocks: bool
    can: NotRequired[list[Literal["interpose", "extend_defence", "interrupt"]]]
    choices: NotRequired[list[DefenceChoice]]
    quotes: NotRequired[list[Quote]]
    saving_bonus: NotRequired[list[Quote]]


class PowerOffer(TypedDict):
    """`bonus` is the reinforcement or weakening that its next use would get."""

    id: str
    name: str
    category: Category
    bonus: int
    verbs: list[Verb]
    carries: NotRequired[bool]
    effects: NotRequired[list[str]]
    leaves_portal: NotRequired[bool]
    stolen: NotRequired[bool]


class Held(TypedDict):
    id: str
    effect: str
    label: str | None
    target: str


class Offer(TypedDict, total=False):
    """What one combatant may do now. `verbs` need no power; `wait` is its price; `second_wind` the vigour regained.

    A duplicate, or someone whose mind a `payer` controls, acts in the turn of whoever it is `led_by`.
    """

    act: bool
    led_by: str
    payer: str
    joiners: list[str]
    stay_unseen: int
    release: list[Held]
    dismiss: bool
    verbs: list[Verb]
    powers: list[PowerOffer]
    targeted: list[str]
    wait: int
    take_turn: bool
    interrupt: bool
    stunt: bool
    second_wind: int

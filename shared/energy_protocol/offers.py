"""What a seat is asked and what it may do, already priced: a client draws these and holds no rule."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from energy_protocol.base import Point, PromptKind
from energy_protocol.refusals import Refusal
from energy_protocol.sheet import Category
from energy_protocol.verbs import Verb
from energy_protocol.working import DefenceWorking, Score, Working


class Sheltered(TypedDict):
    """This is what the pending attack would do to one `target` under an extended defence, if it adds nothing more.

    A protector whom the attack also strikes is one of them.
    """

    target: str
    blocked: bool
    damage: int


class TeamTotal(TypedDict):
    """With the team's drafts, the command's targets lose this `total` at least, or its objective reaches it.

    It `settles` the matter if they all fall, or if the objective is met. A step that `is_spare` comes after the others
    have made it needless or impossible.
    """

    total: int
    settles: bool
    is_spare: bool


class Quote(TypedDict):
    """A quote is one amount that the command would be accepted with. `paid` adds the fees to `tokens`,
    and the price of the moves of an `approach`.

    The least amount that does the job is `enough`. A `wasteful` one does no more than a smaller one, or than nothing.

    Foresight adds the damage that is `certain` against the target's best defence, and the `worst` that the payer could
    then lose this round by defending with all it has. Both hold unless a foe has a power that it has not shown.
    `unless_helped` is the damage if none of the preview's `helpers` steps in. `worst_known` stands for `worst` while
    `unknown` foes are left out. With `falls`, that worst would knock the payer out.
    """

    tokens: int
    paid: int
    reserve: int
    next_reserve: int
    working: Working
    approach: NotRequired[int]
    wasteful: NotRequired[bool]
    enough: NotRequired[bool]
    certain: NotRequired[int]
    unless_helped: NotRequired[int]
    worst: NotRequired[int]
    worst_known: NotRequired[int]
    falls: NotRequired[bool]
    sheltered: NotRequired[list[Sheltered]]
    team: NotRequired[TeamTotal]


class Threat(TypedDict):
    """These are the attacks that a hero may still meet this round, and the most `damage` that its best defence leaves.

    `unknown` counts the foes whose reserve is secret, and who are left out. Those in `unshown` may have other powers.
    Only the scenery's attacks that are in the view count. `scenery` warns that it is about to act, and may do more.
    With `falls`, that damage would knock the hero out.
    """

    strengths: list[int]
    damage: int
    unknown: int
    falls: NotRequired[bool]
    scenery: NotRequired[bool]
    unshown: NotRequired[list[str]]


class VolleyBlow(TypedDict):
    """This is one attack of a volley, the `tokens` that the defender adds, and the `defence` that it then meets."""

    strength: int
    tokens: int
    defence: int
    damage: int


class VolleyChoice(TypedDict):
    """This is what `defend_all` with so many `tokens` leads to. The `blows` stop at the one that knocks out."""

    tokens: int
    blows: list[VolleyBlow]
    vigour: int
    original_vigour: NotRequired[int]
    reserve: int
    next_reserve: int


class Volley(TypedDict):
    """These are the `strengths` of the attacks that a group has aimed at the defender, the pending one first.

    The first of the `choices` loses the least, and the last spends nothing.
    """

    strengths: list[int]
    choices: list[VolleyChoice]


class MemberQuote(TypedDict):
    """This is one member's part in a group's turn. It ends up `at` a place if it moves or charges.

    `refusal` says why it does not do all that was asked. If it does nothing for another reason than its
    reserve, it `keeps_turn`. Terrain that `harms` attacks it on the way, and may stop it. It `falls`
    there if the `reserve` that it keeps is too little to save it.
    """

    actor: str
    paid: int
    reserve: int
    at: NotRequired[Point]
    target: NotRequired[str]
    strength: NotRequired[int]
    crossing: NotRequired[list[str]]
    refusal: NotRequired[Refusal]
    harms: NotRequired[bool]
    falls: NotRequired[bool]
    keeps_turn: NotRequired[bool]


class GroupQuote(TypedDict):
    """With foresight, `defences` holds what each target can do at best with its own tokens and no stress.

    It leaves out the attacks of members whom the terrain harms.
    """

    tokens: int
    members: list[MemberQuote]
    defences: dict[str, VolleyChoice]


class Preview(TypedDict):
    """Either `quotes` or `group_quotes` holds something, or a challenge has its `score`, or `refusal` says why not.

    A sheet that would be saved has none of the three.

    An action that `fails` would be accepted, paid for and lost. `helpers`, `unknown`, `unshown` and `scenery` are
    what the quotes' forecasts cannot know, as in a `Threat`.

    `needed` is the strength that does the job, where the job has a size that the seat can see. An action that
    `burns_bonus` uses up a reinforcement that is meant for something else, which `save_bonus` would keep.
    A `far_fetched` power is accepted for the job, but another is likelier to suit the story.
    A move `harms` if terrain would attack the mover, and `forecloses` if it rules out the moves of a movement power.
    A long one counts its `moves`. The moves before an attack end at its `stops`.
    An action `abandons` those whom its actor covers or has promised to cover, if it ends too far from them.
    It `leaves` those who cover its actor or have promised to, if it takes the actor out of their reach.

    An answer to a challenge is `enough` or not where the seat sees the difficulty, and may be only a `proposal`.
    In a fight a challenge has a `price`, in tokens.
    """

    quotes: list[Quote]
    targets: list[str]
    crossing: list[str]
    fails: NotRequired[bool]
    needed: NotRequired[int]
    burns_bonus: NotRequired[bool]
    far_fetched: NotRequired[bool]
    harms: NotRequired[bool]
    forecloses: NotRequired[bool]
    moves: NotRequired[int]
    stops: NotRequired[list[Point]]
    abandons: NotRequired[list[str]]
    leaves: NotRequired[list[str]]
    helpers: NotRequired[list[str]]
    unknown: NotRequired[int]
    scenery: NotRequired[bool]
    unshown: NotRequired[list[str]]
    group_quotes: NotRequired[list[GroupQuote]]
    score: NotRequired[Score]
    enough: NotRequired[bool]
    proposal: NotRequired[bool]
    price: NotRequired[int]
    refusal: NotRequired[Refusal]


class DefenceAnswer(TypedDict):
    """This is the command to send, without its `id`, `prompt` and `actor`."""

    type: Literal["defend", "interpose", "pass"]
    tokens: NotRequired[int]
    power: NotRequired[str]
    target: NotRequired[str]
    determination: NotRequired[bool]
    save_bonus: NotRequired[bool]


class DefenceChoice(TypedDict):
    """The choices that have a `label` are the ones to show first.

    A duplicate's wound is also its original's, who is left with `original_vigour`. If the choice leaves enough for
    what the prompt says is `committed`, `then_left` is the reserve once that is paid, and `next_reserve` counts it.
    """

    answer: DefenceAnswer
    against: DefenceWorking
    blocked: bool
    damage: int
    vigour: int
    original_vigour: NotRequired[int]
    reserve: int
    then_left: NotRequired[int]
    next_reserve: int
    label: NotRequired[Literal["block", "partial", "take", "determination"]]


class StuntChoice(TypedDict):
    """Making this `power` a defence, for 1 stress, would allow the answer `then`."""

    power: str
    name: str
    then: DefenceChoice


class StealablePower(TypedDict):
    id: str
    name: str
    category: Category


class About(TypedDict, total=False):
    attacker: str | None
    target: str | None
    strength: int
    nature: str
    effect: str
    label: str | None


class PromptView(TypedDict):
    """An `assist` prompt lists what the actor `can` do, and prices interposing once it `blocks`. In a crowd,
    its `choices` name only the first of its `targets`, and hold just as well for each of the others.

    In upkeep, `saving_bonus` stands for `quotes` when the answer has `save_bonus`. `near` and `stay_unseen` are
    there when those options of `sustain` matter: the first holds its default, and the second its price.
    `needed` and `burns_bonus` are as in a `Preview`.

    Stepping in is `useful` if it could spare an ally a blow that is not blocked, or cut in on a foe.

    The actor has `committed` so many tokens to what follows its move. That is dropped if its answer leaves fewer.
    """

    id: str
    kind: PromptKind
    actor: str
    about: About
    blocks: bool
    can: NotRequired[list[Literal["interpose", "extend_defence", "interrupt"]]]
    useful: NotRequired[bool]
    committed: NotRequired[int]
    choices: NotRequired[list[DefenceChoice]]
    volley: NotRequired[Volley]
    targets: NotRequired[list[str]]
    quotes: NotRequired[list[Quote]]
    saving_bonus: NotRequired[list[Quote]]
    needed: NotRequired[int]
    burns_bonus: NotRequired[bool]
    near: NotRequired[bool]
    stay_unseen: NotRequired[int]
    stunts: NotRequired[list[StuntChoice]]
    powers: NotRequired[list[StealablePower]]


class PowerOffer(TypedDict):
    """`bonus` is the reinforcement or weakening that its next use would get.

    The `barred_verbs` are open to another power, and would be refused with this one. A preview says why.
    """

    id: str
    name: str
    category: Category
    bonus: int
    verbs: list[Verb]
    barred_verbs: NotRequired[list[Verb]]
    carries: NotRequired[bool]
    effects: NotRequired[list[str]]
    leaves_portal: NotRequired[bool]
    stolen: NotRequired[bool]


class Held(TypedDict):
    id: str
    effect: str
    label: str | None
    target: str


class Barred(TypedDict):
    """These verbs would be refused now, and `why` holds the details of that refusal."""

    verbs: list[Verb]
    why: dict[str, Any]


class Offer(TypedDict, total=False):
    """An offer is what one combatant may do now.

    Its `verbs` need no power, `wait` is the price of waiting, and `second_wind` is the vigour that it would regain.

    A duplicate, or someone whose mind a `payer` controls, acts in the turn of whoever it is `led_by`.
    A `group` can take its turns in one `group_turn`. A `spent` turn has nothing left but `end_turn` and `guard`.
    """

    act: bool
    spent: bool
    group: list[str]
    led_by: str
    payer: str
    joiners: list[str]
    stay_unseen: int
    release: list[Held]
    dismiss: bool
    verbs: list[Verb]
    powers: list[PowerOffer]
    barred: list[Barred]
    targeted: list[str]
    wait: int
    take_turn: bool
    interrupt: bool
    stunt: bool
    determination: bool
    second_wind: int

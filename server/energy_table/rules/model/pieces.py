"""What a fight is made of. Like the rest of the state, these fields are the stored format."""

from msgspec import field

from energy_protocol.base import (
    CallKind,
    Mould,
    PawnSize,
    Phase,
    Point,
    PromptKind,
    Shape,
    Success,
    TerrainKind,
    Visibility,
)
from energy_protocol.commands.plans import Part
from energy_protocol.commands.scenery import Cue, ObjectiveTerms
from energy_protocol.settings import Style
from energy_protocol.sheet import Category, Power
from energy_table.rules.model.errands import Errand
from energy_table.rules.model.stack import Frame
from energy_table.sums.strength import Terms
from energy_table.values import Value


class NextActionRuling(Value):
    """This is the GM's ruling on a combatant's next action."""

    allow: bool = False
    modifier: int = 0
    success: Success | None = None


class Copy(Value):
    """This marks a combatant as a duplicate. `size` is the energy and the vigour that it was made with."""

    of: str
    mould: Mould
    size: int
    number: int


class Shown(Value):
    """In this round it has `attacked` with so much strength in all, and `blocked` an attack of so much.

    The other two are the most that it has done of each in any round.
    """

    most_attacked: int = 0
    most_blocked: int = 0
    attacked: int = 0
    blocked: int = 0


class Combatant(Value):
    """`used` holds the powers whose reinforcement or weakening has applied this round.

    `mended` is the vigour healed while it was out, which a second wind gives back.
    `placed_from` is where the GM had put a hero whose player has placed it since.
    """

    id: str
    character: str
    arrival: int
    number: int | None
    side: str
    visibility: Visibility
    reserve: int
    vigour: int
    initiative: int
    defence: int = 0
    at: Point | None = None
    acted: bool = False
    waiting: bool = False
    used: tuple[str, ...] = ()
    stunts: tuple[tuple[str, Category], ...] = ()
    determined: bool = False
    covers: tuple[str, ...] = ()
    engaged_by: tuple[str, ...] = ()
    mended: int = 0
    leeway: NextActionRuling | None = None
    unseen: bool = False
    airborne: bool = False
    in_cover: bool = False
    rescued: bool = False
    copy: Copy | None = None
    fell: bool = False
    placed_from: Point | None = None
    unmet: bool = False  # The players have never seen it, so its number can still change.
    size: PawnSize = "normal"
    fogged_as: Visibility | None = None  # It is hidden only by fog, and comes out of it like this.
    part: str | None = None  # This is the key of the part of a plan that it came from.
    shown: Shown | None = None

    @property
    def out(self) -> bool:
        return self.vigour == 0

    @property
    def is_allowed_anything(self) -> bool:
        """The GM has waived the rules for its next action."""
        return self.leeway is not None and self.leeway.allow

    @property
    def leader(self) -> str:
        """Returns the id of the combatant in whose turn this one acts."""
        return self.copy.of if self.copy else self.id

    def called(self, name: str) -> str:
        numbered = name if self.number is None else f"{name} {self.number}"
        return numbered if self.copy is None else f"{numbered} ({self.copy.number})"


class Effect(Value):
    """An effect is something that lasts, such as a condition or a lost power. `effect_kinds` says what it does.

    Unless `kept`, it ends at the next upkeep. Its owner can sustain it: by a new contest if it is `hostile`, with the
    halves of `terms`, and otherwise by paying `price`. It `withholds` a power from its target, and `grants` one to its
    owner.
    """

    id: str
    kind: str
    target: str
    owner: str | None = None
    power: Power | None = None
    label: str | None = None
    hostile: bool = False
    terms: Terms | None = None
    price: int = 1
    kept: bool = False
    withholds: str | None = None
    grants: Power | None = None
    terrain: str | None = None
    near: bool = False


class Terrain(Value):
    id: str
    name: str
    kind: TerrainKind
    rank: int
    nature: str
    shape: Shape | None
    inside: tuple[str, ...]
    by_heroes: bool = False
    fogged: bool = False


NO_TERMS = ObjectiveTerms()


class Objective(Value):
    """An objective is `unlocked` once someone has passed its challenge."""

    id: str
    name: str
    needed: int
    progress: int = 0
    terms: ObjectiveTerms = NO_TERMS
    unlocked: bool = False
    missed: bool = False
    fogged: bool = False  # It is secret only because its place is under fog.

    @property
    def is_met(self) -> bool:
        return self.progress >= self.needed

    @property
    def is_open(self) -> bool:
        return self.progress < self.needed and not self.missed

    @property
    def loses_the_fight(self) -> bool:
        return self.missed and self.terms.consequence is not None and self.terms.consequence.defeat


class Cued(Value):
    """A cue that has `fired` stays only for its reminder.

    An attack that repeats last `struck_in` some round, and has been `seen` once the players were told of a strike.
    """

    id: str
    cue: Cue
    fired: bool = False
    struck_in: int = 0
    seen: bool = False


class Opposition(Value):
    """All the foes of a fight follow this `tactic`, except the characters that were set `apart` since."""

    tactic: Style | None
    apart: tuple[str, ...] = ()


class Encounter(Value):
    """`arrivals` counts the combatants ever added, by character or by original, so that no number is given twice."""

    round: int = 1
    phase: Phase = "actions"
    order: tuple[str, ...] = ()
    stack: tuple[Frame, ...] = ()
    arrivals: dict[str, int] = field(default_factory=dict)
    mapped: bool = False
    waves: tuple[Part, ...] = ()
    placing: bool = False
    met: dict[str, int] = field(default_factory=dict)  # This counts, by character, those whom the players have seen.
    errands: tuple[Errand, ...] = ()
    id: str | None = None  # This is its key in `State.fights`. A fight stored by release 0.1.0 has none.
    cues: tuple[Cued, ...] = ()
    last_wound: int = 0  # This is the last round in which the players saw someone lose vigour.
    opposition: Opposition | None = None

    @property
    def certain_waves(self) -> list[Part]:
        """A wave that waits for someone to fall may never come."""
        uncertain = {each.id for each in self.cues if each.cue.round is None}
        return [part for part in self.waves if part.cue not in uncertain]


class Call(Value):
    """A call was made in `fight` while `player` played its actor, and is for the rounds up to `last_round`.

    Play never changes one. Whether it still stands is worked out by `mechanics.calls`, so it follows every undo.
    """

    id: str
    kind: CallKind
    actor: str
    fight: str | None
    player: str | None
    time: float
    last_round: int
    target: str | None = None
    objective: str | None = None


class Prompt(Value):
    """A prompt is a question to one combatant.

    Play waits for its answer if it `blocks`, and for the grace time if it `delays`. Otherwise it stays open only while
    play waits for another.
    """

    kind: PromptKind
    actor: str
    subject: str
    strength: int = 0
    blocks: bool = True
    delays: bool = False
    id: str = ""
    asked_at: float = 0
    for_a_person: bool = False


class Asking(Value):
    """This holds the open prompts, and the id of the action that is open to answers (`window`).

    Undo does not restore it, so no prompt id is used twice.
    """

    prompts: tuple[Prompt, ...] = ()
    window: str | None = None
    opened_at: float = 0
    holding: tuple[str, ...] = ()

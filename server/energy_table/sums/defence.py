"""What a defence is worth against one attack.

A combatant has one raw amount standing for the round. It counts in full if they have a defence power that opposes
the attack, and at half otherwise.
"""

from typing import Literal, NamedTuple, TypeAlias

from energy_protocol.base import HalfCause
from energy_protocol.facts import Facts, PowerFacts
from energy_protocol.settings import Settings
from energy_protocol.working import DefenceWorking
from energy_table.sums.strength import Terms, work

DefenceRole: TypeAlias = Literal["target", "interposer", "protector"]


class Blow(NamedTuple):
    """A blow is an attack as one defender meets it.

    `ruled` is whether the GM has said that this defender opposes it: of this very attack if `ruled_now`, and otherwise
    of an earlier one with the same power.
    """

    nature: str
    unseen: bool = False
    ruled: bool | None = None
    ruled_now: bool = False


def remembered_ruling(defender: Facts, attacking_character: str, power_id: str | None) -> bool | None:
    for ruling in defender.get("rulings", ()):
        if ruling["attacker"] == attacking_character and ruling["power"] == power_id:
            return ruling["opposed"]
    return None


def is_immune(defender: Facts, nature: str) -> bool:
    return "immune_except" in defender and nature not in defender["immune_except"]


def opposing(defender: Facts, blow: Blow, role: DefenceRole = "target") -> list[PowerFacts]:
    ruled = _ruled(defender, blow, role)
    return [
        power
        for power in defender["powers"]
        if power["category"] == "def"
        and (blow.nature in power["opposes"] and _serves(power, role) if ruled is None else ruled)
    ]


def fitting(defender: Facts, blow: Blow, role: DefenceRole = "target") -> list[PowerFacts]:
    """Returns the powers whose reinforcement can go into this defence: the opposing ones, or else support at half."""
    return opposing(defender, blow, role) or [power for power in defender["powers"] if power["category"] == "sup"]


def halves(defender: Facts, blow: Blow, role: DefenceRole = "target") -> tuple[HalfCause, ...]:
    """A defence is halved at most once. The GM's ruling on this attack takes precedence over the other causes."""
    if defender.get("determined"):
        return ()
    if not (_ruled(defender, blow, role) or opposing(defender, blow, role)):
        return ("no_power",)
    if blow.ruled_now:
        return ()
    if blow.unseen:
        return ("unseen",)
    return ("copy",) if "def" in defender.get("halved", ()) else ()


class Best(NamedTuple):
    """`bonuses` holds the reinforcement of each power that the defender could use, and 0 under None if it needs none.

    One that `can_adapt` may have an answer that its facts do not show.
    """

    halves: tuple[HalfCause, ...]
    bonuses: dict[str | None, int]
    can_adapt: bool


def at_best(defender: Facts, blow: Blow, role: DefenceRole = "target", *, unshown: bool) -> Best:
    """An NPC whose sheet is `unshown` is taken to oppose the attack, and a hero to take stress if that helps."""
    can_stress = defender.get("can_stress", False)
    may_oppose = unshown and blow.ruled is not False
    usable = defender["powers"] if can_stress else fitting(defender, blow, role)
    if may_oppose:
        usable = [*usable, *opposing(defender, Blow(blow.nature, ruled=True))]
    bonuses: dict[str | None, int] = {each["id"]: defender["bonuses"].get(each["id"], 0) for each in usable}
    can_adapt = can_stress or may_oppose
    # Nobody has to use a weakened power that is no defence of their own.
    is_free = can_adapt or role == "protector" or not opposing(defender, blow, role)
    if is_free or any(bonus > 0 for bonus in bonuses.values()):
        bonuses[None] = 0
    if can_stress:
        return Best((), bonuses, can_adapt)
    causes = halves(defender, blow._replace(ruled=True)) if may_oppose else halves(defender, blow, role)
    return Best(causes, bonuses, can_adapt)


def worth(own: Terms, extended: int, settings: Settings) -> DefenceWorking:
    """Each protector's defence is halved on its own, and only then added to the defender's."""
    working = work(own, settings)
    if extended:
        return {"own": working, "extended": extended, "total": working["strength"] + extended}
    return {"own": working, "total": working["strength"]}


def worn(standing: int, attacks: int = 1) -> int:
    """Each attack takes 1 raw point off each defence that faced it, whatever the result."""
    return standing - attacks if standing > attacks else 0


def _serves(power: PowerFacts, role: DefenceRole) -> bool:
    """A defence power counts for an interposer only if it `interposes`, and for a protector only if it `extends`."""
    return role == "target" or bool(power.get("interposes") if role == "interposer" else power.get("extends"))


def _ruled(defender: Facts, blow: Blow, role: DefenceRole) -> bool | None:
    """An earlier ruling may have been about a power that protects only its user.

    It therefore holds for an interposer or a protector only if they have a power fit for that role.
    """
    if blow.ruled and not blow.ruled_now and role != "target":
        return any(_serves(power, role) for power in defender["powers"])
    return blow.ruled

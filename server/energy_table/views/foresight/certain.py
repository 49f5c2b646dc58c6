"""The least that an attack does, against the best defence that its target could make."""

from typing import NamedTuple

from energy_protocol.facts import Facts
from energy_protocol.settings import Settings
from energy_protocol.view import CombatantView
from energy_table.rules.mechanics import space
from energy_table.sums import defence
from energy_table.sums.attack import margin
from energy_table.sums.defence import Blow, DefenceRole
from energy_table.sums.strength import Terms


class Attack(NamedTuple):
    actor: str
    payer: str
    power: str | None
    nature: str
    unseen: bool


class Resistance(NamedTuple):
    """The target's best `defence` holds unless one of the `helpers` steps in, or one of the `unshown` has a secret.

    It cannot lose more than its `vigour`.
    """

    defence: int
    vigour: int
    helpers: list[str]
    unshown: list[str]

    def damage(self, strength: int) -> int:
        return min(self.vigour, margin(strength, self.defence))


def resistance(
    everyone: dict[str, CombatantView], settings: Settings, attack: Attack, target_id: str
) -> Resistance | None:
    """Returns None unless the target's numbers, and those of whoever covers it, are known."""
    target, character = everyone[target_id], everyone[attack.actor]["character"]
    if target["vigour"] is None:
        return None
    protectors = {id_: each for id_, each in everyone.items() if "covers" in each and _covers(each, target_id, target)}
    if any("facts" not in each for each in protectors.values()):
        return None
    if defence.is_immune(target["facts"], attack.nature):
        return Resistance(0, 0, [], [])

    def best(defender: CombatantView, role: DefenceRole) -> int:
        ruled = defence.remembered_ruling(defender["facts"], character, attack.power)
        return _best_defence(defender, Blow(attack.nature, attack.unseen, ruled), role, settings)

    total = best(target, "target") + sum(best(each, _role_of(each["facts"])) for each in protectors.values())
    side = everyone[attack.payer]["side"]
    others = (id_ for id_, each in everyone.items() if each["side"] != side and id_ != attack.actor)
    helpers = [id_ for id_ in others if could_step_in(everyone[id_], target)]
    unshown = [id_ for id_ in (target_id, *protectors) if everyone[id_]["facts"].get("unshown")]
    return Resistance(total, target["vigour"], sorted(helpers), unshown)


def _covers(protector: CombatantView, target_id: str, target: CombatantView) -> bool:
    if target_id not in protector.get("covers", ()) or protector["out"]:
        return False
    is_immune = "facts" in protector and "immune_except" in protector["facts"]
    return not is_immune and not space.is_beyond(protector["at"], target["at"], space.REACH)


def _role_of(protector: Facts) -> DefenceRole:
    """A protector with no power that extends may have been allowed by the GM, and then every defence power counts."""
    return "protector" if any(power.get("extends") for power in protector["powers"]) else "target"


def _best_defence(defender: CombatantView, blow: Blow, role: DefenceRole, settings: Settings) -> int:
    facts, standing = defender["facts"], defender["defence"] or 0
    halves, bonuses, _ = defence.at_best(facts, blow, role, unshown=facts.get("unshown", False))
    bonus = max(bonuses.values())
    answers = (Terms(standing, halves=halves), Terms(standing + (defender["reserve"] or 0), bonus, halves=halves))
    return max(defence.worth(each, 0, settings)["total"] for each in answers)


def could_step_in(helper: CombatantView, target: CombatantView) -> bool:
    """Someone who waits can counter from anywhere. Anyone else has to be near, and to have a point to give."""
    facts = helper.get("facts")
    forbidden = facts.get("forbidden", ()) if facts else ()
    if helper["out"]:
        return False
    if helper["waiting"] and "spend" not in forbidden:
        return True
    has_leave = facts is not None and facts.get("allowed", False)
    if helper is target or (not has_leave and space.is_beyond(helper["at"], target["at"], space.REACH)):
        return False
    if facts is None:
        return True
    can_pay = helper["reserve"] or helper["defence"] or any(bonus > 0 for bonus in facts["bonuses"].values())
    return bool(can_pay) and "support" not in forbidden

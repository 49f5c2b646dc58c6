"""What every kind of attack shares. The attacker pays first and in one payment, and attacks each foe once a turn."""

from energy_protocol.base import Circle, HalfCause, Point
from energy_protocol.events import Loss
from energy_protocol.refusals import Refused
from energy_protocol.sheet import Category, Power
from energy_table.rules.actions import attack_effects
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import Surroundings
from energy_table.rules.mechanics import conditions, defence, engagement, facts, paths, powers, space
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import Action
from energy_table.rules.model.state import State
from energy_table.sums import attack as attack_sums
from energy_table.sums.strength import Terms, strength

STAY_INVISIBLE_PRICE = 1


def is_weapon(power: Power | None) -> bool:
    return power is None or power.category in attack_sums.WEAPONS


def weapon(attempt: Attempt, power: Power | None, *, at_range: bool) -> Power | None:
    """Returns the power in the category that suits the range, since a stunt can give it two.

    A defence or movement power gives None, and attacks as bare hands do.
    """
    if power is None:
        return None
    nearer: tuple[Category, ...] = ("off_d", "off_c") if at_range else ("off_c", "off_d")
    form = powers.named(attempt.state, attempt.actor, power.id, *nearer, "sup")
    return form if is_weapon(form) else None


def needs_contact(power: Power | None) -> bool:
    return power is not None and power.category == "off_c" and "reach" not in power.abilities


def nature_of(power: Power | None) -> str:
    return power.nature if power else "physical"


def terms_against(
    attempt: Attempt,
    tokens: int,
    power: Power | None,
    more: tuple[HalfCause, ...],
    targets: list[Combatant],
    near: bool,
) -> Terms:
    halves = attack_sums.halves(facts.of(attempt.state, attempt.actor), power.category if power else None)
    if "support" in halves:  # Support that moves someone is halved once only.
        more = tuple(cause for cause in more if cause != "forced")
    return engagement.hampered(attempt.terms(tokens, power, *halves, *more), attempt.actor, power, targets, near)


def fee_to_stay_invisible(attempt: Attempt, wanted: bool) -> int:
    if not wanted or not conditions.is_invisible(attempt.state, attempt.actor):
        return 0
    attempt.triggers.discard("attack")
    return STAY_INVISIBLE_PRICE


def effects_offered(around: Surroundings, *, over_area: bool) -> dict[str, attack_effects.AttackEffect]:
    own = around.power.effects if around.power else ()
    every = attack_effects.all_of(around.state.table.settings).items()
    return {name: each for name, each in every if (each.usual or name in own) and (each.over_area or not over_area)}


def lost(state: State, action: Action) -> Loss | None:
    """An attack with no strength is lost, so it wears down no defence and engages nobody."""
    attack = defence.attack_of(action)
    effect, targets = attack_effects.of(attack.effect), [state.combatants[id_] for id_ in attack.targets]
    if not attack.over_area and all(target.out and not effect.moves_the_out for target in targets):
        return "target_gone"
    if attack.contested is not None and attack.contested not in state.effects:
        return "target_gone"
    if not strength(action.terms, state.table.settings):
        return "no_strength"
    if attack.engages and attack.area and action.actor and out_of_touch(state.combatants[action.actor], attack.area):
        return "out_of_reach"
    for target in targets:
        if effect.most_metres and too_far_to_move(state, target, attack.to, effect.most_metres):
            return "out_of_reach"
        if (
            attack.reach == "contact"
            and action.actor
            and paths.out_of_touch(state, state.combatants[action.actor], target)
        ):
            return "out_of_reach"
    return None


def out_of_touch(actor: Combatant, area: Circle) -> Refused | None:
    """An area made with a contact power must come within reach of its maker."""
    return space.objection(actor.at, area.centre, space.REACH + area.diameter / 2)


def too_far_to_move(state: State, target: Combatant, to: Point | None, metres: float) -> Refused | None:
    return paths.between(state, target.at, to, metres).objection(metres)

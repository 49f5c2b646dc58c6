"""An area attack is one payment, at half, against everyone inside: allies and the attacker too."""

from collections.abc import Iterator

from energy_protocol.base import Circle
from energy_protocol.commands import actions
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Power
from energy_table.rules.actions import attack_effects, attacking
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, Fields, Surroundings
from energy_table.rules.mechanics import conditions, space
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import PendingAttack

NARROWEST_METRES = 0.1


def check_power(attempt: Attempt, power: Power | None) -> None:
    if attempt.command is None and attempt.can("ranged"):
        return
    if not attacking.needs_contact(attacking.weapon(attempt, power, at_range=True)):
        attempt.needs("ranged")


def candidates(around: Surroundings) -> Iterator[Fields]:
    if around.actor.at is None:
        foes = tuple(other.id for other in around.others if other.side != around.actor.side)
        groups = dict.fromkeys([foes, *((other.id,) for other in around.others[:1])])
        extents: list[Fields] = [{"targets": group} for group in groups if group]
    else:
        widths = (space.REACH, actions.MAX_AREA_METRES)
        extents = [{"centre": at, "diameter": each} for at in (*around.landmarks, around.actor.at) for each in widths]
    for name in attacking.effects_offered(around, over_area=True):
        yield from (extent | {"effect": name} for extent in extents)


def declare(attempt: Attempt, command: actions.AreaAttack) -> None:
    game, actor, targeted = attempt.game, attempt.actor, set(attempt.targeted)
    if not attack_effects.named(game.settings, command.effect).over_area:
        raise Refused(Reason.UNKNOWN_EFFECT, effect=command.effect)
    power = attacking.weapon(attempt, attempt.power(), at_range=True)
    contact = attacking.needs_contact(power)

    area, inside = _extent(attempt, command, contact=contact)
    inside = [combatant for combatant in inside if _can_be_struck(combatant)]
    targets = inside if attempt.ruling.allow else [each for each in inside if each.id not in targeted]
    seen = [each for each in targets if _is_seen(actor, each)]
    if not seen and any(each.id in targeted and each.visibility != "hidden" for each in inside):
        attempt.unless_allowed(Refused(Reason.ALREADY_TARGETED))

    near = command.near or contact
    terms = attacking.terms_against(attempt, command.tokens, power, ("area",), seen, near)
    attack = PendingAttack(
        targets=tuple(target.id for target in targets),
        nature=attacking.nature_of(power),
        effect=command.effect,
        reach="any" if contact else "ranged",
        engages=contact,
        over_area=True,
        area=area,
        unseen=conditions.is_invisible(game.state, actor),
        near=near,
    )
    foes = tuple(target.id for target in targets if target.side != attempt.payer.side)
    fee = attacking.fee_to_stay_invisible(attempt, command.stay_unseen)
    event = attempt.declare(power, terms, attack, fee=fee, targeted=foes)
    if command.effect != "damage":
        event["effect"] = command.effect
    event["manner"] = "area"


def _can_be_struck(combatant: Combatant) -> bool:
    return not combatant.out and not combatant.rescued


def _is_seen(actor: Combatant, other: Combatant) -> bool:
    """A hidden combatant must affect neither a refusal nor the strength, since that would reveal it."""
    return other.visibility != "hidden" or actor.visibility == "hidden"


def _extent(attempt: Attempt, command: actions.AreaAttack, *, contact: bool) -> tuple[Circle | None, list[Combatant]]:
    """Returns the circle, if there is a map, and everyone in it."""
    listed = [attempt.game[id_] for id_ in dict.fromkeys(command.targets or ())]
    places = [each.at for each in listed if each.at and _can_be_struck(each)]
    if command.centre is not None and command.diameter is not None:
        if not attempt.is_on_a_map:
            raise Refused(Reason.NEEDS_TARGET)
        centre, diameter = command.centre, command.diameter
    elif places:
        centre, radius = space.smallest_circle(places)
        diameter = max(NARROWEST_METRES, 2 * radius)
        attempt.unless_allowed(space.too_far(diameter, actions.MAX_AREA_METRES))
    else:
        return None, listed
    area = Circle(centre=centre, diameter=diameter)
    if contact:
        attempt.unless_allowed(attacking.out_of_touch(attempt.actor, area))
    if listed and attempt.ruling.allow:
        return None, listed
    inside = [each for each in attempt.state.by_arrival() if each.at is not None and space.contains(area, each.at)]
    if not listed:
        return area, inside
    unlisted = [each for each in inside if each.id not in (command.targets or ()) and _can_be_struck(each)]
    for other in unlisted:
        is_amid = other.at is not None and space.is_within(centre, other.at, diameter / 2)
        if is_amid and _is_seen(attempt.actor, other) and other.id not in attempt.targeted:
            raise Refused(Reason.AREA_SPARES, name=attempt.state.name_of(other))
    return area, listed + [each for each in unlisted if not _is_seen(attempt.actor, each)]


RULE = ActionRule(
    "area_attack",
    actions.AreaAttack,
    activities=("attack", "spend"),
    fits=attacking.is_weapon,
    fields=({"name": "area", "kind": "area"}, {"name": "effect", "kind": "effect"}, {"name": "near", "kind": "near"}),
    candidates=candidates,
    declare=declare,
    check_power=check_power,
)

"""An attack on one target."""

from collections.abc import Hashable, Iterator
from typing import Literal

from energy_protocol.commands import actions
from energy_protocol.refusals import Reason, Refused
from energy_protocol.sheet import Power
from energy_table.rules.actions import attack_effects, attacking, movement, pooling, resolution
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, Fields, Surroundings
from energy_table.rules.mechanics import conditions, paths, powers, space, terrain
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import PendingAttack
from energy_table.rules.model.state import State
from energy_table.sums.strength import tokens_for


def check_power(attempt: Attempt, power: Power | None) -> None:
    if attempt.command is None and attempt.can("ranged"):
        return
    form = attacking.weapon(attempt, power, at_range=False)
    category = form.category if form else None
    if category == "off_c":
        return
    # A command is judged on its own target. An offer has none, so it stands only if someone is near enough.
    if category == "off_d" or (attempt.command is None and not _has_someone_in_reach(attempt)):
        attempt.requires("ranged")


def _has_someone_in_reach(attempt: Attempt) -> bool:
    """A player's offer does not count someone hidden, because it would give them away."""
    state, actor, sees_all = attempt.state, attempt.actor, not attempt.state.player_of(attempt.payer)
    others = (each for each in state.combatants.values() if each.id != actor.id)
    return any(
        (sees_all or each.visibility != "hidden") and not paths.out_of_touch(state, actor, each) for each in others
    )


def least_tokens(attempt: Attempt, power: Power | None) -> int:
    pooled = sum(each.reserve for each in pooling.joiners(attempt.state, attempt.actor)) if not attempt.payer_id else 0
    return tokens_for(1, attempt.bonus(attacking.weapon(attempt, power, at_range=False))) - pooled


def candidates(around: Surroundings) -> Iterator[Fields]:
    joiners = tuple(each.id for each in pooling.joiners(around.state, around.actor))
    for target in around.others:
        for name, effect in attacking.effects_offered(around, over_area=False).items():
            for to in around.places(target.at, space.MOVE) if effect.asks == "place" else [None]:
                fields: Fields = {"target": target.id, "effect": name, "to": to}
                yield fields
                if joiners:
                    yield fields | {"joined_by": joiners}


def declare(attempt: Attempt, command: actions.Attack) -> None:
    game, target = attempt.game, attempt.game[command.target]
    effect = attack_effects.named(game.settings, command.effect)
    _require_sense(game, command, target, effect)
    way = paths.reach(game.state, attempt.actor.at, target.at)
    too_far = way.objection(space.REACH)
    distant = too_far is not None and not command.charge
    shoots = distant and attempt.can("ranged")  # Otherwise a power that can also strike in contact is taken so.
    power = attacking.weapon(attempt, attempt.power(), at_range=shoots)
    reach = _reach(power, distant=distant, shoots=shoots)
    attempt.needs(*effect.activities)
    if reach == "ranged":
        attempt.needs("ranged")
    if effect.needs_its_contact_power and not (reach == "contact" and power and command.effect in power.effects):
        attempt.unless_allowed(Refused(Reason.POWER_UNFIT))
    if target.out and not effect.moves_the_out:
        raise Refused(Reason.TARGET_OUT)
    if target.id in attempt.targeted:
        attempt.unless_allowed(Refused(Reason.ALREADY_TARGETED))

    charged_from = attempt.actor.at if command.charge and game.state.fog else None
    crossed, fee = movement.charge(attempt, target) if command.charge else ([], 0)
    if reach == "contact" and not command.charge:
        attempt.unless_allowed(too_far)
        crossed = [way.portal] if way.portal else []
    if effect.most_metres:
        attempt.unless_allowed(attacking.too_far_to_move(game.state, target, command.to, effect.most_metres))

    near = command.near or reach == "contact"
    terms = attacking.terms_against(attempt, command.tokens, power, effect.halves, [target], near)
    attack = PendingAttack(
        targets=(target.id,),
        nature=attacking.nature_of(power),
        effect=command.effect,
        reach=reach,
        engages=reach == "contact",
        unseen=conditions.is_invisible(game.state, attempt.actor),
        to=command.to if effect.asks == "place" and target.at is not None else None,
        metres=command.metres,
        steal=command.steal,
        near=near,
        choose=command.choose,
        charged_from=charged_from,
    )
    fee += attacking.fee_to_stay_invisible(attempt, command.stay_unseen)
    crossings = {command.actor: crossed}
    if command.joined_by:
        crossings |= pooling.gather(game, command, command.tokens + fee, contact=reach == "contact")
    event = attempt.declare(
        power, terms, attack, fee=fee, targeted=(target.id,), moved="charge" if command.charge else None
    )
    if command.effect != "damage":
        event["effect"] = command.effect
    if command.charge:
        event["manner"] = "charge"
    if crossed:
        event["crossing"] = [element.name for element in crossed]
    for traveller, elements in crossings.items():
        terrain.harm(game, elements, (traveller,))


def bearing(state: State, actor: Combatant, target: Combatant) -> Hashable:
    """This is all that `declare` reads of a standing target that is new to the turn, for an attack made on the spot.

    So such an attack has the same price on targets that have the same bearing. Only a refusal may name the distance.
    """
    engagement = target.id in actor.engaged_by, actor.id in target.engaged_by, target.visibility == "hidden"
    if actor.at is None or target.at is None:
        return engagement, target.at is None
    way, is_far = paths.reach(state, actor.at, target.at), space.is_beyond(actor.at, target.at, space.REACH)
    return engagement, is_far, way.is_at_most(space.REACH), way.portal and way.portal.id


def _require_sense(game: Game, command: actions.Attack, target: Combatant, effect: attack_effects.AttackEffect) -> None:
    if command.target == command.actor:
        raise Refused(Reason.NOT_ON_ONESELF)
    if effect.asks == "place" and target.at is not None and command.to is None:
        raise Refused(Reason.NEEDS_PLACE)
    # A thief may guess at a power that an NPC has not used in the open, and is not told whether it exists.
    character = game.state.character_of(target)
    if not game.by_player or character.kind == "hero" or character.sheet_open:
        powers.require_known(game.state, target, command.steal)
    elif not effect.may_guess and command.steal not in (None, *character.known_powers):
        raise Refused(Reason.NO_SUCH, what="power")


def _reach(power: Power | None, *, distant: bool, shoots: bool) -> Literal["contact", "ranged", "any"]:
    if power and power.category == "off_c" and not (shoots and "reach" in power.abilities):
        return "contact"
    return "ranged" if distant or (power and power.category == "off_d") else "any"


RULE = ActionRule(
    "attack",
    actions.Attack,
    activities=("attack", "spend"),
    fits=attacking.is_weapon,
    fields=({"name": "target", "kind": "foe"}, {"name": "effect", "kind": "effect"}, {"name": "near", "kind": "near"}),
    candidates=candidates,
    declare=declare,
    resolve=resolution.land,
    lost=attacking.lost,
    check_power=check_power,
    least_tokens=least_tokens,
)

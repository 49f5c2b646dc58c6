"""Code shared by the actions that put an effect on willing targets."""

from energy_protocol.sheet import Power
from energy_table.rules.actions import support
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.mechanics import effects
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Effect
from energy_table.rules.model.stack import Action, PendingEffect
from energy_table.sums.strength import Terms, tokens_for


def tokens_at(attempt: Attempt, power: Power | None, price: int, *, halved: bool = False) -> int:
    return tokens_for(attempt.fixed_price(price, halved=halved), attempt.bonus(power))


def declare(attempt: Attempt, price: int, pending: PendingEffect, *, halved: bool = False) -> None:
    power = attempt.power()
    terms = Terms(tokens_at(attempt, power, price, halved=halved), attempt.bonus(power))
    event = attempt.declare(power, terms, pending)
    if pending.name:
        event["name"] = pending.name


def resolve(game: Game, action: Action) -> None:
    """With no target, the effect goes on the actor.

    Each target after the first costs 1 token to sustain, as it did to add.
    """
    pending = action.deed
    assert isinstance(pending, PendingEffect) and action.actor is not None
    if pending.effect is None:
        return
    for index, target in enumerate(pending.targets or (action.actor,)):
        price = support.PRICE_AN_ALLY if index else pending.price
        effect = Effect(game.new_id(), pending.effect, target, action.actor, action.power, pending.name, price=price)
        effects.start(game, effect)

"""Lasting effects begin and end here. `upkeep` decides which go on."""

from collections.abc import Collection
from typing import Literal

from energy_protocol.commands.actions import Release
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.mechanics import conditions, terrain, turns
from energy_table.rules.mechanics.effect_kinds import Trigger
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Effect
from energy_table.rules.model.stack import Action, PendingAttack
from energy_table.rules.model.state import State
from energy_table.sums.strength import Terms
from energy_table.values import replace


def start(game: Game, effect: Effect, *, by_gm: bool = False, needs_upkeep: bool = False) -> None:
    """Doing the same thing to the same target again renews the effect rather than doubling it."""
    for older in game.state.effects_on(effect.target):
        if _identity(older) == _identity(effect):
            game.remove(older)
    lasts = conditions.kind_of(game.state, effect).expires == "never" and not needs_upkeep
    game.put(replace(effect, kept=True) if lasts else effect)
    _tell(game, "effect_started", effect, by_gm)


def end(game: Game, effect: Effect, *, by_gm: bool = False) -> None:
    """A sustained terrain element goes with its effect."""
    game.remove(effect)
    if effect.terrain is not None and (element := game.state.terrain.get(effect.terrain)):
        terrain.set_rank(game, element, 0, by_gm=by_gm)
    _tell(game, "effect_ended", effect, by_gm)


def trigger(game: Game, bearer_id: str, done: Collection[Trigger]) -> None:
    """Ends the effects that the bearer has just used up or broken."""
    for effect, kind in conditions.effects_on(game.state, game[bearer_id]):
        if any(each in done for each in kind.ends_on):
            end(game, effect)


def held_by(state: State, owner: Combatant) -> list[Effect]:
    """Returns the effects that this owner may end early."""
    held = [effect for effect in state.effects_of(owner.id) if not conditions.kind_of(state, effect).binding]
    return [] if held and conditions.objection(state, owner, "spend") else held


def hold(game: Game, action: Action, kind: str, victim_id: str) -> Effect:
    """Builds the hostile effect that an attack leaves.

    Sustaining it has the attack's halves, except engagement, which is judged again each time.
    """
    assert isinstance(action.deed, PendingAttack)
    halves = tuple(cause for cause in action.terms.halves if cause != "engaged")
    terms = Terms(0, halves=halves, success=action.terms.success)
    effect = Effect(game.new_id(), kind, victim_id, action.actor, action.power, hostile=True, terms=terms)
    return replace(effect, near=action.deed.near)


def release(game: Game, command: Release) -> None:
    """Releasing an effect is free, and happens in its owner's turn."""
    effect = next((e for e in held_by(game.state, game[command.actor]) if e.id == command.effect), None)
    if effect is None:
        raise Refused(Reason.NO_SUCH, what="effect")
    turns.claim(game, command, game[command.actor].leader)
    end(game, effect)


def _identity(effect: Effect) -> tuple[object, ...]:
    return effect.kind, effect.target, effect.owner, effect.label, effect.withholds, effect.terrain


def _tell(game: Game, what: Literal["effect_started", "effect_ended"], effect: Effect, by_gm: bool) -> None:
    if effect.terrain is None:
        subject = game.who(effect.target)
        game.tell({"type": what, "subject": subject, "effect": effect.kind, "label": effect.label, "by_gm": by_gm})

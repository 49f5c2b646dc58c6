"""Offensive duplicates make a single attack on a target: the others give their tokens to the one that attacks."""

from energy_protocol.commands.actions import Attack
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions import movement
from energy_table.rules.actions.attempt import Attempt, step_into_view
from energy_table.rules.mechanics import conditions, control, paths, powers, terrain
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Terrain
from energy_table.rules.model.state import State
from energy_table.values import replace

MOST_JOINERS = 12
"""An offer names no more than this, or the offers of a crowd of duplicates would grow with its square."""

_last_pools: tuple[State | None, dict[str, list[Combatant]]] = None, {}


def joiners(state: State, leader: Combatant) -> list[Combatant]:
    """Returns the other duplicates that could add to this one's attack."""
    if leader.copy is None:
        return []
    pool = _pools(state).get(control.attacker(state, leader), [])
    return [each for each in pool[: MOST_JOINERS + 1] if each.id != leader.id][:MOST_JOINERS]


def _pools(state: State) -> dict[str, list[Combatant]]:
    """The last result is kept, because a view asks about each duplicate in turn."""
    global _last_pools
    of, pools = _last_pools
    if of is not state:
        pools = {}
        for each in state.by_arrival():
            if each.copy and each.reserve and not conditions.objection(state, each, "attack", "spend"):
                pools.setdefault(control.attacker(state, each), []).append(each)
        _last_pools = state, pools
    return pools


def gather(game: Game, command: Attack, price: int, *, contact: bool) -> dict[str, list[Terrain]]:
    """Each joiner pays its own penalties, charges if it has to, and gives the tokens that are still missing.

    Returns the terrain that each one crossed.
    """
    fellows = [fellow.id for fellow in control.fellow_attackers(game.state, game[command.actor])]
    if command.payer not in (None, command.actor) or any(id_ not in fellows for id_ in command.joined_by):
        raise Refused(Reason.NOT_A_COPY)
    before, target, crossings = game[command.actor].reserve, game[command.target], {}
    gathered = 0
    for joiner_id in dict.fromkeys(command.joined_by):
        if before + gathered >= price or not game[joiner_id].reserve or joiner_id == target.id:
            continue
        joiner = Attempt.in_turn(game, command.model_copy(update={"actor": joiner_id}))
        joiner.needs("attack", "spend")
        joiner.power()
        charges = contact and paths.out_of_touch(game.state, joiner.actor, target) is not None
        if charges or not contact:
            joiner.needs("move" if charges else "ranged")
        if charges:
            movement.require_charge_left(joiner)
        crossings[joiner_id], toll = movement.charge(joiner, target) if charges else ([], 0)
        toll += conditions.jinx(game.state, joiner.actor) + terrain.dampening(game.state, joiner.actor)
        toll = min(toll, joiner.actor.reserve) if not crossings[joiner_id] else toll
        joiner.triggers.add("effort")
        share = 0 if charges and joiner.stumbles else min(joiner.actor.reserve - toll, price - before - gathered)
        reserve = powers.pay(game, joiner_id, max(0, share) + toll)
        joiner.record(targeted=(target.id,), moved="charge" if charges else None)
        step_into_view(game, joiner_id, (target.id,))
        game.tell({"type": "pooled", "subject": game.who(joiner_id), "reserve": reserve})
        gathered += share
    if gathered:
        game.put(replace(game[command.actor], reserve=before + gathered))
        game.tell({"type": "pooled", "subject": game.who(command.actor), "reserve": (before, before + gathered)})
    return crossings

"""A group's turns are ordinary turns, which play themselves from the errands that the GM gave.

The errands are dropped, unpaid, as soon as an action would differ from what was priced. The GM then plays the turn.
"""

from collections.abc import Iterator
from itertools import takewhile

from energy_protocol.commands.actions import Attack, EndTurn, Move
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions import in_advance, table
from energy_table.rules.mechanics import turns
from energy_table.rules.model.errands import Agreed, Assault, Errand, Walk
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Action, Turn
from energy_table.rules.model.state import State
from energy_table.values import replace


def of(state: State, actor_id: str | None) -> Errand | None:
    return next((each for each in state.fight.errands if each.actor == actor_id), None)


def announced(state: State, action: Action) -> Iterator[tuple[Errand, str, int]]:
    """Yields the attacks that the group of this action's actor has still to make, with their targets and strengths.

    A hidden member's attack is not announced.
    """
    for errand in state.fight.errands if of(state, action.actor) else ():
        member = state.combatants.get(errand.actor)
        is_ready = member and not member.out and not member.acted and member.visibility != "hidden"
        if is_ready and errand.assault and errand.assault[0].target in state.combatants:
            yield errand, errand.assault[0].target, errand.assault[1].strength


def give(game: Game, errands: tuple[Errand, ...]) -> None:
    if errands != game.state.fight.errands:
        game.set_encounter(replace(game.state.fight, errands=errands))


def drop_all(game: Game) -> None:
    give(game, ())


def update(game: Game, errand: Errand) -> None:
    give(game, tuple(errand if each.actor == errand.actor else each for each in game.state.fight.errands))


def forget_readied(game: Game, defender_id: str | None = None) -> None:
    """Drops the answers that one defender has given in advance, or everyone's."""

    def is_theirs(errand: Errand) -> bool:
        return errand.assault is not None and defender_id in (None, errand.assault[0].target)

    give(game, tuple(replace(each, readied=None) if is_theirs(each) else each for each in game.state.fight.errands))


def declare(game: Game, actor_id: str, deed: Walk | Assault) -> Agreed:
    """Nobody is sent on a move that is bound to fail."""
    start, fields = game[actor_id].at, {"actor": actor_id}
    if isinstance(deed, Walk):
        table.declare(game, Move.model_validate({"type": "move", "to": deed.to, "step": deed.step, **fields}))
    elif deed.target in game.state.combatants:
        aim = {"target": deed.target, "power": deed.power, "tokens": deed.tokens, "charge": deed.charge}
        table.declare(game, Attack.model_validate({"type": "attack", **aim, **fields}))
    else:
        raise Refused(Reason.NO_SUCH, what="combatant")
    if any(isinstance(frame, Action) and frame.actor == actor_id and frame.doomed for frame in game.state.fight.stack):
        raise Refused(Reason.CONDITION, condition="stumbling")
    event = in_advance.declaration(game, actor_id)
    before, after = event["reserve"]
    return Agreed(start, before - after, event["strength"], tuple(event.get("crossing", ())))


def end_turn(game: Game, command: EndTurn) -> None:
    """After an interrupt the errands are tried again, so that nobody is told of an attack that will not come."""
    turns.end(game, turn := turns.claim(game, command))
    if turn.delayed and (under_way := turns.running(game.state)):
        state = game.state
        kept = takewhile(lambda each: each.actor == under_way.actor or _still_holds(state, each), state.fight.errands)
        give(game, tuple(kept))


def _still_holds(state: State, errand: Errand) -> bool:
    """The errand of a member who has fallen is passed over, and so does not stop the others."""
    if (member := state.combatants.get(errand.actor)) is None or member.out or member.acted:
        return True
    trial = Game.scratch(state)
    trial.set_stack(Turn("trial", errand.actor, 0))
    try:
        if errand.walk:
            if declare(trial, errand.actor, errand.walk[0]) != errand.walk[1]:
                return False
            in_advance.arrive(trial)
        return errand.assault is None or declare(trial, errand.actor, errand.assault[0]) == errand.assault[1]
    except Refused:
        return False


def go_on(game: Game, turn: Turn) -> bool:
    """Declares the actor's next action or ends its turn, and returns False if a person has to decide."""
    if turn.delayed or not game.state.fight.errands:
        return False
    errand = of(game.state, turn.actor)
    if errand is None or game.state.player_of(game[turn.actor]):
        drop_all(game)
        return False
    if errand.walk:
        return _as_agreed(game, replace(errand, walk=None), *errand.walk)
    if errand.assault:
        return _as_agreed(game, replace(errand, assault=None), *errand.assault)
    give(game, tuple(each for each in game.state.fight.errands if each is not errand))
    turns.end(game, turn)
    return True


def _as_agreed(game: Game, rest: Errand, deed: Walk | Assault, agreed: Agreed) -> bool:
    if not in_advance.declare_if_unchanged(game, lambda trial: declare(trial, rest.actor, deed), agreed, None):
        drop_all(game)
        return False
    update(game, rest)
    return True

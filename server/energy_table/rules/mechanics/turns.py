"""Whose turn it is. Turns go from the highest Energy down, heroes first on a tie, then in order of arrival."""

from energy_protocol.commands.actions import TakeTurn, TurnCommand
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.stack import Action, Theft, Turn
from energy_table.rules.model.state import State
from energy_table.values import replace


def precedence(state: State, combatant: Combatant) -> tuple[int, bool]:
    return -combatant.initiative, not state.is_hero(combatant)


def initiative_order(state: State) -> tuple[str, ...]:
    fighters = [combatant for combatant in state.by_arrival() if state.takes_turns(combatant)]
    return tuple(combatant.id for combatant in sorted(fighters, key=lambda combatant: precedence(state, combatant)))


def round_of(state: State, combatant: Combatant) -> int:
    """Returns the round of a combatant's next turn, or of the one that it is playing."""
    return state.fight.round + combatant.acted


def running(state: State) -> Turn | None:
    """Returns the innermost turn, even while one of its actions waits for answers."""
    for frame in reversed(state.encounter.stack if state.encounter else ()):
        if isinstance(frame, Turn):
            return frame
    return None


def start_next(game: Game) -> bool:
    """Returns False when everyone has had a turn. A combatant who is out when its turn comes loses that turn."""
    for combatant_id in game.state.fight.order:
        combatant = game[combatant_id]
        if combatant.acted or combatant.waiting:
            continue
        if not combatant.out:
            start(game, combatant_id)
            game.tell({"type": "turn_started", "subject": game.who(combatant_id)})
            return True
        if any(not other.out and not other.acted for other in map(game.__getitem__, game.state.fight.order)):
            game.put(replace(combatant, acted=True))
    return False


def start(game: Game, combatant_id: str, *, delayed: bool = False) -> Turn:
    turn = Turn(game.new_id(), combatant_id, game.now, delayed)
    game.push(turn)
    return turn


def finish(game: Game, turn: Turn) -> None:
    game.pop()
    game.put(replace(game[turn.actor], acted=True))


def note_attack(game: Game, attacker: str, target_id: str) -> None:
    """Nobody is a target twice in one attacker's turn."""
    if turn := running(game.state):
        game.swap(turn, replace(turn, targeted=(*turn.targeted, (attacker, target_id))))


def who_may_go_first(state: State, turn: Turn) -> list[Combatant]:
    """Until the active combatant has done anything, another who is tied with them may take the turn."""
    if turn.begun or turn.delayed:
        return []
    active = state.combatants[turn.actor]
    place, everyone = precedence(state, active), map(state.combatants.__getitem__, state.fight.order)
    ready = [c for c in everyone if c.initiative == active.initiative and _is_still_to_play(c)]
    return [other for other in ready if other is not active and precedence(state, other) == place]


def tied_before(state: State, combatant: Combatant) -> list[Combatant]:
    """Returns those who would play before a combatant this round, and whose turn it could take as it starts."""
    order = state.fight.order
    if combatant.id not in order or not _is_still_to_play(combatant):
        return []
    place, earlier = precedence(state, combatant), map(state.combatants.__getitem__, order[: order.index(combatant.id)])
    return [other for other in earlier if _is_still_to_play(other) and precedence(state, other) == place]


def _is_still_to_play(combatant: Combatant) -> bool:
    return not (combatant.acted or combatant.waiting or combatant.out)


def claim(game: Game, command: TurnCommand, leader_id: str | None = None) -> Turn:
    """Returns the turn of the actor or of its leader, and refuses if they cannot act now.

    A combatant who is tied with the active one takes the turn by acting.
    """
    turn, owner = game.state.top, leader_id or command.actor
    if isinstance(turn, Action | Theft) and (paused := running(game.state)) and paused.actor == owner:
        raise Refused(Reason.ACTION_PENDING)
    if not isinstance(turn, Turn) or command.turn not in (None, turn.id):
        raise Refused(Reason.NOT_YOUR_TURN)
    if turn.actor == owner:
        return turn
    if game[owner] not in who_may_go_first(game.state, turn):
        raise Refused(Reason.NOT_YOUR_TURN)
    order = [id_ for id_ in game.state.fight.order if id_ != owner]
    order.insert(order.index(turn.actor), owner)
    game.set_encounter(replace(game.state.fight, order=tuple(order), stack=()))
    game.tell({"type": "turn_taken", "subject": game.who(owner)})
    return start(game, owner)


def take_turn(game: Game, command: TakeTurn) -> None:
    claim(game, command)


def end(game: Game, turn: Turn) -> None:
    finish(game, turn)
    game.tell({"type": "turn_ended", "subject": game.who(turn.actor)})


def interrupted_action(state: State) -> Action | None:
    """Returns the action that the running turn has interrupted."""
    stack = state.fight.stack
    below = stack[-2] if len(stack) > 1 and isinstance(stack[-1], Turn) else None
    return below if isinstance(below, Action) else None

"""How a fight moves.

Nothing here ever waits. Whatever is under way is a frame on the encounter's stack, innermost last:

    Robot's turn  >  attack on Vesper (4 paid)  >  Frost's delayed turn

A command changes the top of the stack and returns. `settle` then does everything that needs nobody, one step at a
time, until the top frame has a question for someone:

    an empty stack   fires a cue of the round; or starts the next turn; or calls the waiters; or starts the next round
    Upkeep           drops what cannot be paid, and gives way to the turns when nothing is left to ask
    Turn             does what was ordered in advance; or stays until its actor ends it, or falls
    Action           is lost if it has become impossible, and otherwise happens once its window closes
    Theft            stays until someone has said which power is taken
    LastCall         when every waiter has passed, lets deadlines expire, and then ends the round

An interrupt is only a Turn pushed on whatever was there. When it ends the frame below is on top again, and is checked
and asked about afresh like any other. So nesting needs no code, and neither do saving, reconnecting and undoing in
the middle of it all: the state holds everything that is under way. An attack by the scenery is likewise
only an Action with no actor, pushed on whatever was there.

The one thing that depends on the clock is the grace time. `due_at` tells the table when to send `GoOn`.
"""

from typing import Literal

from energy_protocol.commands.base import Command
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions import approaches, cancellation, errands, journeys, movement, table
from energy_table.rules.gm import cues, objectives, waves
from energy_table.rules.mechanics import duplicates, effects, engagement, fog, placement, space, theft, turns
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import (
    Action,
    LastCall,
    PendingAttack,
    Theft,
    Turn,
    Upkeep,
)
from energy_table.rules.model.state import State
from energy_table.rules.timing import outdated_answers, prompts, rounds, unseen_defence, upkeep, volleys
from energy_table.values import replace

MAX_STEPS = 10_000


class GoOn(Command):
    """The server sends this when it waits for nobody any more. `window` makes all but the first such command stale."""

    type: Literal["go_on"] = "go_on"
    window: str | None


class RestartGrace(Command):
    """The server sends this when it loads a table, since nobody could react while the table was not loaded."""

    type: Literal["restart_grace"] = "restart_grace"


def settle(game: Game) -> None:
    for _ in range(MAX_STEPS):
        duplicates.clear_the_fallen(game)
        if game.state.fog:
            fog.follow_combatants(game)
        if game.state.encounter and game.state.encounter.cues:
            cues.fire_on_falls(game)
            cues.follow_objectives(game)
        prompts.track_window(game)
        if game.state.encounter is None:
            prompts.ask(game, [])
            return
        engagement.end_lapsed(game)
        if not _step(game):
            placement.end_if_play_has_begun(game)
            return
    raise RuntimeError("the fight does not settle")


def ask_again(game: Game) -> None:
    """Updates the prompts without moving the fight on. Commands outside undo end here, so that play stays undoable."""
    prompts.track_window(game)
    prompts.ask(game, prompts.questions(game.state))


def _step(game: Game) -> bool:
    """Takes one step that needs no answer and returns True, or else asks the open questions and returns False."""
    top = game.state.top
    if top is None or isinstance(top, Turn):
        prompts.ask(game, [])
        return _next_in_round(game) if top is None else _go_on_with_turn(game, top)
    checks = (
        movement.stop_a_charge,
        _spare_those_who_left,
        _lose_if_impossible,
        outdated_answers.withdraw_the_outdated,
        volleys.give_readied,
    )
    if isinstance(top, Action) and any(check(game, top) for check in checks):
        return True
    if isinstance(top, Upkeep) and upkeep.drop_the_impossible(game, top):
        return True
    if isinstance(top, Theft) and theft.drop_if_the_thief_is_out(game, top):
        return True

    questions = prompts.questions(game.state)
    closes_at = prompts.closes_at(game.state, questions)
    if closes_at is None or closes_at > game.now:
        prompts.ask(game, questions)
        return False
    prompts.ask(game, [])
    if isinstance(top, Action):
        game.pop()
        resolve = table.RULES[top.deed.kind].resolve
        assert resolve is not None
        resolve(game, unseen_defence.answered(game.state, top))
    elif isinstance(top, Upkeep):
        rounds.begin_turns(game)
    elif not objectives.miss_a_deadline(game):
        game.tell({"type": "round_started", "round": game.state.fight.round + 1})
        waves.bring_in_the_due(game)
        rounds.begin_next(game)
    return True


def _go_on_with_turn(game: Game, turn: Turn) -> bool:
    if game[turn.actor].out:
        turns.finish(game, turn)
    elif turn.journey:
        journeys.go_on(game, turn, turn.journey)
    elif turn.strike:
        approaches.strike(game, turn, turn.strike)
    else:
        return errands.go_on(game, turn)
    return True


def _next_in_round(game: Game) -> bool:
    """When everyone is out the fight stays as it is: it neither ends nor starts a round by itself."""
    if cues.fire_one_of_the_round(game) or turns.start_next(game):
        return True
    if all(combatant.out or game.state.is_extra(combatant) for combatant in game.state.combatants.values()):
        return False
    game.push(LastCall())
    return True


def _spare_those_who_left(game: Game, action: Action) -> bool:
    """An area attack stays where it was aimed. It drops the targets who have left, and adds none who have come in."""
    attack = action.deed
    if not isinstance(attack, PendingAttack) or not attack.over_area:
        return False
    area, targets = attack.area, map(game.__getitem__, attack.targets)
    still = tuple(c.id for c in targets if not c.out and not (area and c.at and not space.contains(area, c.at)))
    if still != attack.targets:
        game.swap(action, replace(action, deed=replace(attack, targets=still)))
    return still != attack.targets


def _lose_if_impossible(game: Game, action: Action) -> bool:
    """A lost action's tokens and reinforcement stay spent, and the rest of the turn goes on."""
    if (cause := cancellation.cause(game.state, action)) is None:
        return False
    game.pop()
    game.tell({"type": "action_lost", "subject": game.who_or_nobody(action.actor), "cause": cause})
    if isinstance(action.deed, PendingAttack) and (effect := game.state.effects.get(action.deed.contested or "")):
        effects.end(game, effect)
    return True


def due_at(state: State) -> float | None:
    """Returns the time at which the fight goes on by itself, or None if it waits for someone."""
    if state.top is None or isinstance(state.top, Turn):
        return None
    return prompts.closes_at(state, state.asking.prompts)


def go_on(game: Game, command: GoOn) -> None:
    due = due_at(game.state)
    if command.window != game.state.asking.window or due is None or due > game.now:
        raise Refused(Reason.STALE_PROMPT)


def restart_grace(game: Game, _: RestartGrace | None = None) -> None:
    if game.state.asking.window is not None:
        game.set_asking(replace(game.state.asking, opened_at=game.now))

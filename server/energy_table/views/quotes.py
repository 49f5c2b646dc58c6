"""The price of a command at each amount of tokens. The real rule is tried, so whatever is quoted is accepted."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from energy_protocol.commands.actions import Attack
from energy_protocol.commands.base import ActorCommand
from energy_protocol.offers import Quote
from energy_protocol.refusals import Refused
from energy_protocol.working import Working
from energy_table.rules import engine, trying
from energy_table.rules.actions import approaches, standing_defence
from energy_table.rules.mechanics import defence, powers, turns
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Action, Leg
from energy_table.rules.model.state import State
from energy_table.rules.timing import rounds
from energy_table.sums.strength import Terms, work
from energy_table.values import replace


class Trial(NamedTuple):
    """A trial is an amount that was accepted, and the game just after it, or after the attack of its `approach`."""

    command: ActorCommand
    game: Game
    quote: Quote
    approach: approaches.Arrival | None = None


def at_each_amount(state: State, seat: Seat | None, command: ActorCommand) -> list[Trial] | Refused:
    """An attack's amount changes only its price and its strength, so its rule is tried once, at the least amount.

    The trials of the other amounts then share that one's command and game. Duplicates that pool are the exception,
    because the amount decides which of them take part.
    """
    if not isinstance(command, Attack) or command.joined_by:
        return trials(state, seat, trying.amounts_of(state, command))
    # Only a reinforcement can pay for an attack with no token, so that amount is seldom worth a trial.
    owned = powers.owned(state, state.combatants[command.actor])
    may_be_free = any(power.id == command.power and power.modifier > 0 for power in owned)
    least = trials(state, seat, trying.amounts_of(state, command, 0 if may_be_free else 1), most=1)
    if isinstance(least, Refused):
        return least
    (first,) = least
    return [first, *(Trial(first.command, first.game, each, first.approach) for each in _above(state, first))]


def _above(before: State, least: Trial) -> Iterator[Quote]:
    quote, recovery = least.quote, rounds.recovery(before, before.combatants[trying.payer_of(least.command)])
    frames = reversed(least.game.state.fight.stack)
    settings = before.table.settings
    terms = next(each.terms for each in frames if isinstance(each, Action) and each.actor == least.command.actor)
    for more in range(1, min(quote["reserve"], trying.MOST_TOKENS - quote["tokens"]) + 1):
        tokens, left = quote["tokens"] + more, quote["reserve"] - more
        yield {
            **quote,
            "tokens": tokens,
            "paid": quote["paid"] + more,
            "reserve": left,
            "next_reserve": rounds.with_recovery(left, recovery),
            "working": work(replace(terms, tokens=tokens), settings),
        }


def trials(
    state: State, seat: Seat | None, commands: Iterable[ActorCommand], most: int | None = None
) -> list[Trial] | Refused:
    """Returns the refusal if no amount is accepted. It stops once `most` are."""
    accepted, last_refusal, least = list[Trial](), None, 0
    for command in commands:
        if getattr(command, "tokens", 0) < least:
            continue
        try:
            accepted.append(_trial(state, seat, command, accepted[-1].approach if accepted else None))
        except Refused as refused:
            last_refusal = refused.with_traceback(None)  # The traceback would hold this frame, and so form a cycle.
            is_approach = isinstance(command, approaches.Approaching) and command.approach
            if is_approach and (details := refused.refusal["details"])["reason"] == "at_least":
                least = details["price"]
            elif is_approach or refused.code != "not_enough_energy":
                break
        if len(accepted) == most:
            break
    return accepted or last_refusal or []


def _trial(state: State, seat: Seat | None, command: ActorCommand, moves: approaches.Arrival | None) -> Trial:
    """An approach's moves take long to plan and are the same at every amount, so those of the last are used again."""
    game = Game.scratch(state, seat)
    if moves and isinstance(command, approaches.Approaching):
        return _approach(state, command, approaches.after(moves, command))
    engine.follow_rule(game, command)
    arrival = approaches.foreseen(game) if isinstance(command, approaches.Approaching) else None
    return _approach(state, command, arrival) if arrival else Trial(command, game, _quote(state, game, command))


def _approach(before: State, command: ActorCommand, arrival: approaches.Arrival) -> Trial:
    quote, payer = _quote(before, arrival.game, command), trying.payer_of(command)
    moves = before.combatants[payer].reserve - arrival.walked.combatants[payer].reserve
    return Trial(command, arrival.game, {**quote, "paid": quote["paid"] + moves, "approach": moves}, arrival)


def _quote(before: State, game: Game, command: ActorCommand) -> Quote:
    payer, tokens = before.combatants[trying.payer_of(command)], getattr(command, "tokens", 0)
    reserve, working = _payment(game, payer, tokens)
    left = reserve[1] - sum(leg.tokens for leg in legs_to_come(game.state))
    paid, next_reserve = reserve[0] - left, rounds.recovered(before, payer, left)
    return {"tokens": tokens, "paid": paid, "reserve": left, "next_reserve": next_reserve, "working": working}


def legs_to_come(state: State) -> tuple[Leg, ...]:
    """Returns the rest of the long move whose first move has just been declared."""
    turn, action = turns.running(state), state.top
    is_moving = isinstance(action, Action) and action.deed.kind == "move" and not action.answers
    return turn.journey.legs if is_moving and turn and turn.journey else ()


def _payment(game: Game, payer: Combatant, tokens: int) -> tuple[tuple[int, int], Working]:
    for event in game.events:
        if (
            event["type"] == "action_declared"
            or event["type"] == "defence_raised"
            or event["type"] == "defence_extended"
        ):
            return event["reserve"], event["working"]
        if event["type"] == "took_position":
            return (payer.reserve, payer.reserve), work(Terms(0), game.settings)
        if event["type"] == "wait_kept":
            return event["reserve"], work(Terms(tokens), game.settings)
    # An extended defence given as an answer is paid only when the window closes, and is judged against that attack.
    action = game.state.top
    assert isinstance(action, Action)
    answer = action.answers[-1]
    left = payer.reserve - answer.tokens - standing_defence.fee(payer, answer)
    return (payer.reserve, left), defence.as_protector(game.state, action, payer).worth(answer)["own"]


def flag_waste(quotes: list[Quote]) -> list[Quote]:
    """At half, an odd token buys nothing."""
    reached = 0
    for one in quotes:
        if one["working"]["strength"] <= reached:
            one["wasteful"] = True
        reached = one["working"]["strength"]
    return quotes

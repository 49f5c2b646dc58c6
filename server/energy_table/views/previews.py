"""A preview prices a command by trying it, and adds what the seat's own view makes certain."""

from energy_protocol.commands import PricedCommand, actions
from energy_protocol.commands.answers import ExtendDefence
from energy_protocol.commands.base import ActorCommand
from energy_protocol.commands.campaign import AnswerChallenge
from energy_protocol.commands.groups import GroupTurn
from energy_protocol.commands.scenery import TryObjective
from energy_protocol.offers import Preview, Quote, Sheltered
from energy_protocol.refusals import Refused
from energy_protocol.view import View
from energy_table.rules import access, engine, trying
from energy_table.rules.actions import approaches, attack_effects
from energy_table.rules.campaign import challenges, proposals
from energy_table.rules.mechanics import calls, defence, powers, turns
from energy_table.rules.mechanics.defence import Stance
from energy_table.rules.model.game import Game
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Action, PendingMove
from energy_table.rules.model.state import State
from energy_table.rules.table import permissions
from energy_table.rules.timing import reactions
from energy_table.sums import attack as attack_sums
from energy_table.values import replace
from energy_table.views import cover, forecasts, groups, needs, quotes


def empty(refused: Refused | None = None) -> Preview:
    found: Preview = {"quotes": [], "targets": [], "crossing": []}
    return {**found, "refusal": refused.refusal} if refused else found


def preview(
    state: State, seat: Seat, command: PricedCommand, view: View | None = None, promised: calls.Promised | None = None
) -> Preview:
    """Tries every amount of tokens. Given the seat's `view`, it adds the forecasts.

    A draft's state holds no calls, so its caller says what cover has been `promised`.
    """
    found = empty()
    try:
        access.check(state, seat, command)
        if isinstance(command, AnswerChallenge):
            return _answer(found, state, seat, command)
        if isinstance(command, TryObjective):
            engine.follow_rule(Game.scratch(state, seat), command)
            return {**found, "price": challenges.PRICE_IN_A_FIGHT}
        if isinstance(command, GroupTurn):
            return {**found, "group_quotes": groups.quotes(state, seat, command)}
    except Refused as refused:
        return empty(refused)
    tried = quotes.at_each_amount(state, seat, command)
    if isinstance(tried, Refused):
        return empty(tried)
    found = described(state, seat, tried, promised)
    if isinstance(command, actions.Place):
        return found
    if view is not None:
        add_needs(found, state, view, command)
    if isinstance(command, ExtendDefence) and command.prompt is not None:
        for trial in tried:
            trial.quote["sheltered"] = _sheltered(trial.game.state, seat, command)
        _mark_the_least_that_shelters(found["quotes"])
    elif view is not None and state.table.settings.foresight:
        forecasts.add(found, state, seat, view, tried)
    return found


def described(state: State, seat: Seat, tried: list[quotes.Trial], promised: calls.Promised | None = None) -> Preview:
    """Returns what the trials of one command show by themselves, without the seat's view."""
    command, game, _, approach = tried[-1]
    found: Preview = {"quotes": [trial.quote for trial in tried], "targets": [], "crossing": []}
    if hasattr(command, "tokens"):
        quotes.flag_waste(found["quotes"])
    _describe(found, state, seat, game)
    if isinstance(command, actions.Move):
        _describe_move(found, command, game)
    if approach:
        _describe_approach(found, approach)
        _note_a_step(found, approach.game, command.actor)
    cover.add_partings(found, state, seat, tried[-1], promised or calls.promised(state, seat, command.actor))
    return found


def _answer(found: Preview, state: State, seat: Seat, command: AnswerChallenge) -> Preview:
    character, asked = state.characters[command.character], state.challenges.get(command.challenge)
    found["score"] = challenges.score(character, command)
    if asked and any(each.character == character.id for each in asked.contenders):
        found["proposal"] = proposals.needs_leave(seat, asked, command)
        if price := challenges.price(state, character.id):
            found["price"] = price
        if asked.difficulty is not None and (seat.runs_the_game or not asked.hidden):
            found["enough"] = challenges.is_enough(found["score"], asked.difficulty)
    return found


def _describe(found: Preview, before: State, seat: Seat, game: Game) -> None:
    stack = game.state.fight.stack[len(before.fight.stack) :]
    if any(isinstance(frame, Action) and frame.doomed for frame in stack):
        found["fails"] = True
    for event in game.events:
        if event["type"] == "action_declared" or event["type"] == "defence_extended":
            found["targets"] = [who["id"] for who in event["targets"] if permissions.sees(before, seat, who["id"])]
            found["crossing"] = event.get("crossing", []) if event["type"] == "action_declared" else []
            return


def _describe_move(found: Preview, command: actions.Move, game: Game) -> None:
    """The trial's first move is given the terrain of the whole way, so that the forecast counts all of it."""
    action, legs = game.state.top, quotes.legs_to_come(game.state)
    assert isinstance(action, Action) and isinstance(action.deed, PendingMove)
    crossing = (*action.deed.crossing, *(id_ for leg in legs for id_ in leg.crossing))
    crossed = [game.state.terrain[id_] for id_ in dict.fromkeys(crossing)]
    if legs:
        found["moves"], found["crossing"] = 1 + len(legs), [each.name for each in crossed]
        game.swap(action, replace(action, deed=replace(action.deed, crossing=crossing)))
    if any(each.kind == "harmful" for each in crossed):
        found["harms"] = True
    _note_a_step(found, game, command.actor)


def _note_a_step(found: Preview, game: Game, actor_id: str) -> None:
    turn, usable = turns.running(game.state), powers.usable(game.state, game[actor_id])
    if turn and "step" in turn.movements_of(actor_id) and any(power.category == "mov" for power in usable):
        found["forecloses"] = True


def _describe_approach(found: Preview, approach: approaches.Arrival) -> None:
    found["stops"] = approach.stops
    found["crossing"] = list(dict.fromkeys((*(each.name for each in approach.crossed), *found["crossing"])))
    if isinstance(top := approach.game.state.top, Action) and top.actor is None:
        found["harms"] = True


def add_needs(found: Preview, state: State, view: View, command: ActorCommand) -> None:
    if need := needs.of(state, view, command):
        found["needed"] = need.strength
        needs.mark(found["quotes"], need)
    if not isinstance(command, actions.ActionCommand):
        return
    actor = state.combatants[command.actor]
    # A power with a second category from a stunt is judged as the stunt made it.
    if power := next((each for each in reversed(powers.usable(state, actor)) if each.id == command.power), None):
        is_used_up = trying.payer_of(command) == actor.id and powers.bonus(actor, power, save=command.save_bonus) > 0
        if is_used_up and needs.is_meant_for_more(power, command):
            found["burns_bonus"] = True
        if needs.is_far_fetched(power, command):
            found["far_fetched"] = True


def _mark_the_least_that_shelters(offered: list[Quote]) -> None:
    for quote in offered:
        if quote["sheltered"] and all(each["blocked"] for each in quote["sheltered"]):
            quote["enough"] = True
            return


def _sheltered(state: State, seat: Seat, command: ExtendDefence) -> list[Sheltered]:
    """Only a hero's result is told to a player, since an NPC's would show whether it has a power that opposes."""
    action = state.top
    assert isinstance(action, Action)
    window, answers = reactions.Window(state, action), {answer.actor: answer for answer in action.answers}
    attack, found = defence.attack_of(action), list[Sheltered]()
    for target in window.exposed:
        if target.id in (*command.allies, command.actor) and (seat.runs_the_game or state.is_hero(target)):
            covers = window.covers.over(target)
            known = (c for c in covers if c.protector.id == command.actor or c.protector.visibility == "revealed")
            extended = defence.extended(covers if seat.runs_the_game else known)
            against = Stance(state, action, target).worth(answers.get(target.id), extended)
            margin = attack_sums.margin(window.force, against["total"])
            damage = attack_effects.damage(attack, target.at, margin)
            found.append({"target": target.id, "blocked": not margin, "damage": damage})
    return found

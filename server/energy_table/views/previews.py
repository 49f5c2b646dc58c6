"""A preview prices a command by trying it, and adds what the seat's own view makes certain."""

from energy_protocol.commands import PricedCommand, actions
from energy_protocol.commands.answers import ExtendDefence
from energy_protocol.commands.base import ActorCommand
from energy_protocol.commands.campaign import AnswerChallenge
from energy_protocol.commands.groups import GroupTurn
from energy_protocol.commands.scenery import TryObjective
from energy_protocol.offers import Preview, Quote, Sheltered
from energy_protocol.refusals import Refused
from energy_protocol.settings import Settings
from energy_protocol.view import EncounterView, View
from energy_table.rules import access, engine, legal
from energy_table.rules.actions import approaches, attack_effects
from energy_table.rules.campaign import challenges, proposals
from energy_table.rules.mechanics import defence, powers
from energy_table.rules.mechanics.defence import Stance
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Action, PendingMove
from energy_table.rules.model.state import Seat, State
from energy_table.rules.table import permissions
from energy_table.rules.timing import reactions
from energy_table.sums import attack as attack_sums
from energy_table.values import replace
from energy_table.views import foresight, groups, needs, quotes
from energy_table.views.combatants import combatants
from energy_table.views.encounter import encounter
from energy_table.views.viewpoint import viewpoint_of


def preview(
    state: State, seat: Seat, command: PricedCommand, view: View | None = None, *, as_given: bool = False
) -> Preview:
    """Tries every amount of tokens, or only the one `as_given`. Given the seat's `view`, it adds the forecasts."""
    found: Preview = {"quotes": [], "targets": [], "crossing": []}
    try:
        access.check(state, seat, command)
        if isinstance(command, AnswerChallenge):
            return _answer(found, state, seat, command)
        if isinstance(command, TryObjective):
            engine.follow_rule(Game.scratch(state, seat), command)
            return found
        if isinstance(command, GroupTurn):
            return {**found, "group": groups.quotes(state, seat, command)}
    except Refused as refused:
        return {**found, "refusal": refused.refusal}
    tried = quotes.trials(state, seat, [command] if as_given else legal.amounts_of(state, command))
    if isinstance(tried, Refused):
        return {**found, "refusal": tried.refusal}
    found["quotes"] = [trial.quote for trial in tried]
    if "tokens" in type(command).model_fields:
        quotes.flag_waste(found["quotes"])
    _describe(found, state, seat, tried[-1].game)
    if isinstance(command, actions.Place):
        return found
    if isinstance(command, actions.Move):
        _describe_move(found, command, tried[-1].game)
    if approach := tried[-1].approach:
        _describe_approach(found, approach)
    if view is not None:
        _add_needs(found, state, view, command)
    if isinstance(command, ExtendDefence) and command.prompt is not None:
        for trial in tried:
            trial.quote["sheltered"] = _sheltered(trial.game.state, seat, command)
        _mark_the_least_that_shelters(found["quotes"])
    elif view is not None and state.table.settings.foresight:
        _add_forecasts(found, state, seat, view, tried)
    return found


def _answer(found: Preview, state: State, seat: Seat, command: AnswerChallenge) -> Preview:
    character, asked = state.characters[command.character], state.challenges.get(command.challenge)
    found["score"] = challenges.score(character, command)
    if asked and any(each.character == character.id for each in asked.contenders):
        found["proposal"] = proposals.needs_leave(seat, asked, command)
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
    if command.step and any(power.category == "mov" for power in powers.usable(game.state, game[command.actor])):
        found["forecloses"] = True


def _describe_approach(found: Preview, approach: approaches.Arrival) -> None:
    found["stops"] = approach.stops
    found["crossing"] = list(dict.fromkeys((*(each.name for each in approach.crossed), *found["crossing"])))
    if isinstance(top := approach.game.state.top, Action) and top.actor is None:
        found["harms"] = True


def _add_needs(found: Preview, state: State, view: View, command: ActorCommand) -> None:
    if need := needs.of(state, view, command):
        found["needed"] = need.strength
        needs.mark(found["quotes"], need)
    if not isinstance(command, actions.ActionCommand):
        return
    actor = state.combatants[command.actor]
    # A power with a second category from a stunt is judged as the stunt made it.
    if power := next((each for each in reversed(powers.usable(state, actor)) if each.id == command.power), None):
        is_used_up = legal.payer_of(command) == actor.id and powers.bonus(actor, power, save=command.save_bonus) > 0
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
        if target.id in command.allies and (seat.runs_the_game or state.is_hero(target)):
            covers = window.covers.over(target)
            known = (c for c in covers if c.protector.id == command.actor or c.protector.visibility == "revealed")
            extended = defence.extended(covers if seat.runs_the_game else known)
            against = Stance(state, action, target).worth(answers.get(target.id), extended)
            margin = attack_sums.margin(window.force, against["total"])
            damage = attack_effects.damage(attack, target.at, margin)
            found.append({"target": target.id, "blocked": not margin, "damage": damage})
    return found


def _add_forecasts(found: Preview, state: State, seat: Seat, view: View, tried: list[quotes.Trial]) -> None:
    """A forecast reads the fight as the seat would see it after the command, so it counts what that triggers."""
    command, settings, payer = tried[0].command, state.table.settings, legal.payer_of(tried[0].command)
    is_attack = isinstance(command, actions.Attack)
    is_at_risk = not seat.runs_the_game and state.is_hero(state.combatants[payer])
    if not is_attack and (not is_at_risk or isinstance(command, actions.Guard | ExtendDefence)):
        return
    fight, forecaster = None, foresight.Forecaster()
    for _, game, quote, _ in tried:
        if fight is None or not is_attack:  # An attack's strength changes nothing else that a forecast reads.
            fight = _as_seen(state, game.state, seat, view)
        action = game.state.top
        if is_attack and isinstance(action, Action) and action.actor == command.actor and not action.doomed:
            _add_certain(found, quote, fight, settings, action)
        if is_at_risk and (threat := forecaster.threats(fight, settings, {payer: quote["reserve"]}).get(payer)):
            if threat["unknown"]:
                quote["worst_known"], found["unknown"] = threat["damage"], threat["unknown"]
            else:
                quote["worst"] = threat["damage"]
            _name_the_unshown(found, threat.get("unshown", []))
            if "scenery" in threat:
                found["scenery"] = True


def _add_certain(found: Preview, quote: Quote, fight: EncounterView, settings: Settings, action: Action) -> None:
    attack = defence.attack_of(action)
    assert action.actor is not None
    if attack.effect != "damage":
        return
    power_id = action.power.id if action.power else None
    blow = foresight.Attack(action.actor, action.payer or action.actor, power_id, attack.nature, attack.unseen)
    if certain := foresight.certain(fight, settings, blow, attack.targets[0], quote["working"]["strength"]):
        quote["certain"] = 0 if certain.helpers else certain.damage
        if certain.helpers:
            quote["unless_helped"], found["helpers"] = certain.damage, certain.helpers
        _name_the_unshown(found, certain.unshown)


def _name_the_unshown(found: Preview, ids: list[str]) -> None:
    if ids:
        found["unshown"] = list(dict.fromkeys((*found.get("unshown", ()), *ids)))


def _as_seen(before: State, after: State, seat: Seat, view: View) -> EncounterView:
    assert view["encounter"] is not None
    viewpoint = viewpoint_of(seat)
    return encounter(after, viewpoint, combatants(after, viewpoint, before, view["encounter"]["combatants"]))

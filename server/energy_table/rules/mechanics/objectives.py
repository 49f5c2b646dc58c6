"""Progress on an objective is shared by all who work on it, and kept from one round to the next."""

from energy_protocol.commands.scenery import NeededPower
from energy_protocol.events import SceneChanged
from energy_protocol.refusals import Reason, Refused
from energy_protocol.scenery import ObjectiveNews
from energy_protocol.sheet import Power
from energy_table.rules.mechanics import paths, scenery_targets, space
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Objective
from energy_table.rules.model.state import State, find
from energy_table.values import replace


def known(game: Game, objective_id: str) -> Objective:
    """Nobody acts on a secret objective, since the action would name it."""
    objective = find(game.state.objectives, objective_id, "objective")
    if objective.terms.secret:
        raise Refused(Reason.NO_SUCH, what="objective") if game.by_player else Refused(Reason.STILL_SECRET)
    return objective


def require_open(objective: Objective) -> None:
    if not objective.is_open:
        raise Refused(Reason.TOO_LATE, name=objective.name) if objective.missed else Refused(Reason.ALREADY_DONE)


def out_of_reach(state: State, objective: Objective, actor: Combatant) -> Refused | None:
    place = None if objective.terms.anywhere else objective.terms.at
    return paths.reach(state, actor.at, place).objection(space.REACH)


def objection_to_means(objective: Objective, power: Power | None) -> Refused | None:
    terms = objective.terms
    if objective.unlocked or (terms.power and _is_of_the_kind(power, terms.power)):
        return None
    if terms.challenge:
        return Refused(Reason.NEEDS_CHALLENGE, name=objective.name)
    return Refused(Reason.NEEDS_POWER, name=objective.name) if terms.power else None


def _is_of_the_kind(power: Power | None, kind: NeededPower) -> bool:
    return power is not None and kind.category in (None, power.category) and kind.nature in (None, power.nature)


def tell(game: Game, objective: Objective, event: SceneChanged | ObjectiveNews) -> None:
    if objective.terms.secret:
        event["secret"] = True
    game.tell(event)


def advance(game: Game, objective: Objective, points: int, *, by_a_cue: bool = False) -> None:
    amount = (objective.progress, min(objective.needed, objective.progress + points))
    game.put(replace(objective, progress=amount[1]))
    name, needed = objective.name, objective.needed
    event: SceneChanged = {"type": "objective_changed", "name": name, "amount": amount, "needed": needed}
    if by_a_cue:
        event["scenery"] = True
    tell(game, objective, event)
    rescue_in_step(game, game.state.objectives[objective.id])
    if amount[1] == needed:
        drop_its_challenges(game, objective)


def within_its_help(state: State, objective: Objective) -> list[Combatant]:
    """Returns the bystanders and objects that it rescues, or has rescued. It cannot help the fallen or the hidden."""
    named = scenery_targets.named(state, objective.terms.rescues) if objective.terms.rescues else ()
    return [each for each in named if state.is_extra(each) and not each.out and each.visibility != "hidden"]


def rescue_in_step(game: Game, objective: Objective) -> None:
    """Half the progress rescues half of those who are still standing."""
    standing = within_its_help(game.state, objective)
    due = len(standing) * objective.progress // objective.needed - sum(each.rescued for each in standing)
    for extra in [each for each in standing if not each.rescued][: max(0, due)]:
        game.put(replace(extra, rescued=True))
        game.tell({"type": "status_changed", "subject": game.who(extra.id), "status": "rescued", "value": True})


def drop_its_challenges(game: Game, objective: Objective) -> None:
    for challenge in game.state.challenges.values():
        if challenge.unlocks and challenge.objective == objective.id:
            game.remove(challenge)


def pass_challenge(game: Game, objective: Objective, *, only_unlocks: bool) -> None:
    if objective.missed:
        return
    if not only_unlocks:
        advance(game, objective, objective.needed)
    elif not objective.unlocked:
        game.put(replace(objective, unlocked=True))
        drop_its_challenges(game, objective)
        tell(game, objective, {"type": "objective_unlocked", "name": objective.name})

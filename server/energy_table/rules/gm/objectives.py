"""The GM sets objectives, and the end of a round enforces their deadlines."""

from typing import Any, Literal

from energy_protocol.commands.scenery import AddObjective, AdjustObjective, Cue, ObjectiveTerms
from energy_protocol.events import SceneChanged
from energy_protocol.frames import Result
from energy_protocol.refusals import Reason, Refused
from energy_protocol.scenery import ObjectiveNews
from energy_table.rules.gm import cues, hazards
from energy_table.rules.mechanics import fog, objectives
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Objective
from energy_table.rules.model.state import State, find
from energy_table.values import replace

MAX_OBJECTIVES = 50
# The players are not sent these terms, so they are not told when only these change.
_UNSEEN_TERMS = {"consequence", "rescues", "secret"}


def add_objective(game: Game, command: AddObjective) -> Result:
    _require_usable(game.state, command)
    if len(game.state.objectives) >= MAX_OBJECTIVES:
        raise Refused(Reason.TOO_MANY, limit=MAX_OBJECTIVES, what="objective")
    return {"objective": add(game, command.name, command.needed, command)}


def add(game: Game, name: str, needed: int, terms: ObjectiveTerms) -> str:
    objective = fog.over(game.state, Objective(game.new_id(), name, needed, terms=ObjectiveTerms(**_given(terms))))
    game.put(objective)
    objectives.tell(game, objective, _change("objective_added", objective, 0))
    return objective.id


def _given(terms: ObjectiveTerms) -> dict[str, Any]:
    return {name: getattr(terms, name) for name in terms.model_fields_set & ObjectiveTerms.model_fields.keys()}


def _require_usable(state: State, terms: ObjectiveTerms) -> None:
    present = state.fight.round
    if terms.deadline_round is not None and terms.deadline_round < present:
        raise Refused(Reason.ROUND_PASSED, round=present, earliest=present)
    if terms.consequence and terms.consequence.attack:
        hazards.require_usable(state, terms.consequence.attack)


def _change(
    what: Literal["objective_added", "objective_changed", "objective_removed"], objective: Objective, before: int
) -> SceneChanged:
    return {"type": what, "name": objective.name, "amount": (before, objective.progress), "needed": objective.needed}


def adjust_objective(game: Game, command: AdjustObjective) -> None:
    before = find(game.state.objectives, command.objective, "objective")
    own = fog.without_fog(before)
    changed = {name: value for name, value in _given(command).items() if value != getattr(own.terms, name)}
    _require_usable(game.state, ObjectiveTerms(**changed))
    progress = before.progress if command.progress is None else min(command.progress, before.needed)
    if command.remove:
        game.remove(before)
        objectives.drop_its_challenges(game, before)
        removal = _change("objective_removed", replace(before, progress=progress), before.progress)
        objectives.tell(game, before, {**removal, "by_gm": True})
        return
    after = replace(
        own,
        progress=progress,
        terms=own.terms.model_copy(update=changed),
        unlocked=before.unlocked and "challenge" not in changed,
        missed=before.missed and "deadline_round" not in changed and progress < before.needed,
    )
    game.put(after := fog.over(game.state, after))
    turned = after.terms.secret != before.terms.secret
    if turned and after.terms.secret:
        objectives.drop_its_challenges(game, before)
        game.tell({**_change("objective_removed", before, before.progress), "by_gm": True})
    elif turned:
        game.tell(_change("objective_added", after, progress))
    elif changed:
        news: ObjectiveNews = {"type": "objective_amended", "name": after.name}
        objectives.tell(game, after, {**news, "secret": True} if changed.keys() <= _UNSEEN_TERMS else news)
    if progress != before.progress or not changed:
        progressed = _change("objective_changed", after, progress if turned else before.progress)
        objectives.tell(game, after, {**progressed, "by_gm": True})
        objectives.rescue_in_step(game, after)
    if after.is_met:
        objectives.drop_its_challenges(game, after)


def miss_a_deadline(game: Game) -> bool:
    """Returns True if an objective has run out of time. They expire one by one, as cues fire."""
    present = game.state.fight.round
    late = (
        o for o in game.state.objectives.values() if o.is_open and (o.terms.deadline_round or present + 1) <= present
    )
    if (objective := min(late, key=lambda each: (each.name, each.id), default=None)) is None:
        return False
    game.put(replace(objective, missed=True))
    objectives.drop_its_challenges(game, objective)
    news: ObjectiveNews = {"type": "objective_missed", "name": objective.name}
    consequence = objective.terms.consequence
    if consequence and consequence.text:
        news["text"] = consequence.text
    if consequence and consequence.defeat:
        news["defeat"] = True
    objectives.tell(game, objective, news)
    if consequence and (attack := consequence.attack):
        if hazards.effect_of(game.settings, attack) == "damage":
            hazards.strike(game, attack)
        else:  # The upkeep that comes next would end a condition before it had hindered anyone.
            cues.add(game, Cue(round=present + 1, attack=attack), [])
    return True

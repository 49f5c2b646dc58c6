"""The team's forecast: its drafts walked one after the other, in turn order."""

from collections.abc import Iterator, Mapping, Sequence
from operator import eq
from typing import NamedTuple, TypeAlias

from energy_protocol.commands import actions
from energy_protocol.commands.teamwork import DraftStep
from energy_protocol.offers import Threat
from energy_protocol.refusals import Refused
from energy_protocol.scenery import HazardView
from energy_protocol.teamwork import (
    ForecastBlow,
    ObjectiveForecast,
    SkippedStep,
    TargetForecast,
    TeamForecast,
    Unknowns,
)
from energy_protocol.view import ActionFrame, CombatantView, EncounterView
from energy_table.rules.mechanics import defence, turns
from energy_table.rules.model.game import Game
from energy_table.rules.model.stack import Turn
from energy_table.rules.model.state import State
from energy_table.rules.timing import regeneration
from energy_table.teamwork.barrage import Barrage
from energy_table.teamwork.walk import Played, Walk
from energy_table.views import foresight
from energy_table.views.combatants import combatants
from energy_table.views.encounter import encounter
from energy_table.views.known import KnownFight
from energy_table.views.memo import Memo
from energy_table.views.viewpoint import Sight, sight

Drafts: TypeAlias = Mapping[str, Sequence[DraftStep]]


class TeamWalk(NamedTuple):
    """`played` holds what each step did, by drafter and index. `order` has whoever waits where it cuts in."""

    walk: Walk
    order: list[str]
    played: dict[tuple[str, int], Played | Refused]


def walk_together(known: KnownFight, side: str, drafts: Drafts) -> TeamWalk:
    """Whoever waits is taken to cut in after the rest of the team, which is what it usually waits for."""
    walk, played = Walk(known), dict[tuple[str, int], Played | Refused]()
    queue = [(id_, 0) for id_ in _turn_order(known, side, drafts)]
    for leader, first in queue:
        walk.begin(leader)
        for index, command in list(enumerate(drafts.get(leader, ())))[first:]:
            played[leader, index] = walk.play(command)
            if isinstance(command, actions.Wait) and isinstance(played[leader, index], Played):
                queue.append((leader, index + 1))
                break
    order = list(dict.fromkeys(leader for leader, _ in reversed(queue)))[::-1]
    return TeamWalk(walk, order, played)


def _turn_order(known: KnownFight, side: str, drafts: Drafts) -> list[str]:
    """A draft that opens with `take_turn` goes before those with whom it is tied, unless their turn has begun."""
    state, everyone = known.state, known.state.combatants
    begun = [id_ for id_, frames in known.under_way.items() if everyone[id_].side == side and not is_fresh(frames)]
    coming = [id_ for id_ in state.fight.order if id_ in drafts and id_ not in begun]

    def place(id_: str) -> tuple[object, ...]:
        goes_first = any(isinstance(each, actions.TakeTurn) for each in drafts[id_][:1])
        tied = (
            each for each in coming if turns.precedence(state, everyone[each]) == turns.precedence(state, everyone[id_])
        )
        return everyone[id_].waiting, coming.index(next(tied) if goes_first else id_), not goes_first

    return [*begun, *sorted(coming, key=place)]


def is_fresh(frames: Sequence[object]) -> bool:
    return all(isinstance(frame, Turn) and not frame.begun and not frame.delayed for frame in frames)


class _Meanwhile(NamedTuple):
    """This is what the others have in store: the foes who play `between` the drafts, and what is `pending` or due.

    The scenery will have `struck` some of the drafters before they play.
    """

    between: list[str]
    struck: list[str]
    pending: list[ActionFrame]
    hazards: list[HazardView]
    is_a_round_ahead: bool


class Forecasts:
    """It forecasts one team again and again. Most of what the foes do leaves the team's walk as it was."""

    def __init__(self) -> None:
        self._memo, self._forecaster = Memo(eq), foresight.Forecaster()
        self._last_seen: tuple[State | None, dict[str, CombatantView]] = None, {}

    def of(self, known: KnownFight, side: str, drafts: Drafts, present: EncounterView) -> TeamForecast:
        """`present` is the players' view of the fight as it stands, which may be a round before `known`."""
        team = self._memo.get("walk", walk_together, known, side, drafts)
        return self._memo.get("forecast", self._forecast, team, side, _meanwhile(known, side, team.order, present))

    def _forecast(self, team: TeamWalk, side: str, meanwhile: _Meanwhile) -> TeamForecast:
        (walk, order, played), barrage = team, team.walk.barrage
        originals = (barrage.start.combatants[id_].leader for id_ in barrage.targets)
        targets = [_target(barrage, id_) for id_ in dict.fromkeys((*barrage.targets, *originals))]
        found: TeamForecast = {
            "order": order,
            "targets": sorted(targets, key=lambda each: (not each["falls"], -each["loss"])),
            "objectives": list(_objectives(walk)),
            "threats": self._threats(walk, side, meanwhile),
            "unknowns": self._unknowns(barrage, side, targets, meanwhile.between),
            "skipped": [_skipped(*step, each) for step, each in played.items() if isinstance(each, Refused)],
            "caught": list(walk.caught),
        }
        if meanwhile.struck:
            found["unknowns"]["struck"] = meanwhile.struck
        if meanwhile.is_a_round_ahead:
            found["next_round"] = True
        return found

    def _seen(self, state: State) -> dict[str, CombatantView]:
        self._last_seen = state, combatants(state, "player", *self._last_seen)
        return self._last_seen[1]

    def _unknowns(self, barrage: Barrage, side: str, targets: list[TargetForecast], between: list[str]) -> Unknowns:
        start, hurt = barrage.start, [each["target"] for each in targets if each["loss"]]
        foes = [each for each in start.combatants.values() if each.side != side and not each.out]
        able = (each.id for each in foes if not each.waiting and not start.is_extra(each))
        seen = self._seen(start) if hurt else {}
        return Unknowns(
            masked=list(barrage.masked),
            unshown=list(barrage.unshown),
            waiting=sorted(each.id for each in foes if each.waiting),
            between=between,
            helpers=sorted(id_ for id_ in able if any(foresight.could_step_in(seen[id_], seen[each]) for each in hurt)),
            unsettled=list(barrage.unsettled),
        )

    def _threats(self, walk: Walk, side: str, meanwhile: _Meanwhile) -> dict[str, Threat]:
        """A foe who falls for certain threatens nobody, unless it can play before it falls."""
        game, start = Game.scratch(walk.state), walk.barrage.start
        foes = [each for each in start.combatants.values() if each.side != side and each.id in walk.state.combatants]
        game.set_stack()
        game.put(*(each for each in foes if each.id in meanwhile.between or each.waiting))
        after = game.state
        is_a_foe_known = any(c.side != side and sight("player", c) >= Sight.ENERGY for c in after.combatants.values())
        if not (is_a_foe_known or meanwhile.pending or meanwhile.hazards):
            return {}
        fight = encounter(after, "player", combatants(after, "player", start, self._seen(start)))
        fight["stack"], fight["hazards"] = [*meanwhile.pending], meanwhile.hazards
        own = (each for each in after.combatants.values() if each.side == side and each.id in start.combatants)
        reserves = {each.id: each.reserve for each in own if after.is_hero(each) and not each.out}
        return self._forecaster.threats(fight, after.table.settings, reserves)


def _meanwhile(known: KnownFight, side: str, order: list[str], present: EncounterView) -> _Meanwhile:
    is_ahead, hazards = known.state.fight.round > present["round"], present.get("hazards", [])
    own = {id_ for id_, each in known.state.combatants.items() if each.side == side}
    pending = [each for each in present["stack"] if each["frame"] == "action" and each["actor"] not in own]
    if is_ahead:
        hazards = [{**each, "due": True} for each in hazards]
    aimed_at = {id_ for each in pending if each["actor"] is None for id_ in each["targets"]}
    struck = [id_ for id_ in order if id_ in aimed_at or foresight.due_on({**present, "hazards": hazards}, id_)]
    between = _foes_between(known, side, order, present)
    return _Meanwhile(between, struck, [] if is_ahead else pending, hazards, is_ahead)


def _skipped(actor: str, index: int, refused: Refused) -> SkippedStep:
    return {"actor": actor, "index": index, "refusal": refused.refusal}


def _target(barrage: Barrage, target_id: str) -> TargetForecast:
    target, loss, blows = barrage.start.combatants[target_id], barrage.loss(target_id), list[ForecastBlow]()
    for parry in loss.parries:
        action, force = barrage.actions[parry.strike], barrage.strikes[parry.strike].strength
        assert action.actor is not None
        blows.append(
            {
                "actor": action.actor,
                "strength": force,
                "tokens": parry.tokens,
                "defence": parry.defence,
                "worn": parry.worn,
                "damage": parry.damage,
            }
        )
        if (effect := defence.attack_of(action).effect) != "damage":
            blows[-1]["effect"] = effect
    left = target.vigour if target.visibility == "revealed" else None
    found: TargetForecast = {
        "target": target_id,
        "vigour": left,
        "loss": loss.total,
        "falls": loss.falls,
        "blows": blows,
    }
    if loss.shared:
        found["shared"] = loss.shared
    return found


def _objectives(walk: Walk) -> Iterator[ObjectiveForecast]:
    for id_, workers in walk.workers.items():
        each = walk.state.objectives[id_]
        yield {"objective": id_, "progress": each.progress, "met": each.progress >= each.needed, "by": list(workers)}


def _foes_between(known: KnownFight, side: str, order: list[str], present: EncounterView) -> list[str]:
    """Before a draft for the next round, the rest of this one is played too."""
    state, everyone = known.state, known.state.combatants
    in_turn = (id_ for id_ in order if not everyone[id_].waiting and is_fresh(known.under_way.get(id_, ())))
    last = max((state.fight.order.index(id_) for id_ in in_turn if id_ in state.fight.order), default=0)
    early = [id_ for id_ in state.fight.order[:last] if not everyone[id_].acted]
    if state.fight.round > present["round"]:
        early += (id_ for id_ in present["order"] if id_ not in present["acted"])
    if state.fight.round > present["round"] or present["phase"] == "upkeep":
        early += _busy_in_upkeep(state, side, present)
    foes = (everyone[id_] for id_ in dict.fromkeys(early))
    return [each.id for each in foes if each.side != side and not each.out and not each.waiting]


def _busy_in_upkeep(state: State, side: str, present: EncounterView) -> list[str]:
    """Returns those who could keep up their hold on one of this side, or regenerate."""
    everyone = state.combatants
    held = (each for each in present["effects"].values() if everyone[each["target"]].side == side)
    holders = [each["owner"] for each in held if each["owner"]]
    return sorted(holders) + sorted(id_ for id_, each in everyone.items() if regeneration.is_due(state, each))

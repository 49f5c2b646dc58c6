"""Raising terrain takes a support power. The rank is the energy committed, or half of it for a dampening zone."""

from collections.abc import Iterator

from energy_protocol.base import Circle, HalfCause
from energy_protocol.commands import actions
from energy_protocol.refusals import Reason, Refused
from energy_table.rules.actions import attacking, support
from energy_table.rules.actions.attempt import Attempt
from energy_table.rules.actions.rule import ActionRule, Fields, Surroundings, is_support
from energy_table.rules.mechanics import effects, space, terrain
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Effect, Terrain
from energy_table.rules.model.stack import Action, PendingTerrain
from energy_table.sums.strength import strength
from energy_table.values import replace


def check(attempt: Attempt) -> None:
    terrain.require_room(attempt.state)


def candidates(around: Surroundings) -> Iterator[Fields]:
    name = around.power.name if around.power else around.state.name_of(around.actor)
    for kind in ("harmful", "hindering", "solid", "dampening"):
        if around.actor.at is None:
            foes = tuple(other.id for other in around.others if other.side != around.actor.side)
            yield {"name": name, "kind": kind, "inside": foes if kind == "dampening" else ()}
            continue
        for centre in around.landmarks or [around.actor.at]:
            yield {"name": name, "kind": kind, "shape": Circle(centre=centre, diameter=space.REACH)}


def declare(attempt: Attempt, command: actions.RaiseTerrain) -> None:
    game, power = attempt.game, attempt.power("sup")
    terrain.require_extent(command.shape)
    if attempt.actor.at is not None and command.shape is None and not command.inside:
        attempt.unless_allowed(Refused(Reason.NEEDS_PLACE))
    is_zone = command.kind == "dampening"
    if is_zone and command.shape:
        attempt.unless_allowed(space.too_far(space.span(command.shape), actions.MAX_AREA_METRES))
    is_gms_choice = "nature" in command.model_fields_set and (not game.by_player or attempt.ruling.allow)
    nature = command.nature if is_gms_choice else attacking.nature_of(power)
    sustained = command.sustained or command.kind == "portal"
    pending = PendingTerrain(command.inside, command.name, command.kind, nature, command.shape, sustained)

    halves: tuple[HalfCause, ...] = () if power else ("no_power",)
    if is_zone:
        zone = _element(pending, "", 0)
        sapped = tuple(c.id for c in game.state.by_arrival() if c.visibility != "hidden" and terrain.holds(zone, c))
        halves += ("area", *support.halves_at_a_distance(attempt, sapped, command.near))
    attempt.declare(power, attempt.terms(command.tokens, power, *halves), pending)["name"] = command.name


def _element(pending: PendingTerrain, id_: str, rank: int) -> Terrain:
    return Terrain(id_, pending.name, pending.terrain, rank, pending.nature, pending.shape, pending.targets)


def resolve(game: Game, action: Action) -> None:
    pending = action.deed
    assert isinstance(pending, PendingTerrain) and action.actor is not None
    if rank := strength(action.terms, game.settings):
        element = _element(pending, game.new_id(), rank)
        terrain.add(game, replace(element, by_heroes=game[action.actor].side == "heroes"))
        if pending.sustained:
            field = Effect(game.new_id(), "terrain", action.actor, action.actor, action.power, pending.name)
            effects.start(game, replace(field, price=action.terms.tokens + action.terms.bonus, terrain=element.id))


RULE = ActionRule(
    "raise_terrain",
    actions.RaiseTerrain,
    activities=("support", "spend"),
    fits=is_support,
    fields=(
        {"name": "ground", "kind": "ground"},
        {"name": "sustained", "kind": "flag"},
        {"name": "near", "kind": "near"},
    ),
    candidates=candidates,
    declare=declare,
    resolve=resolve,
    check=check,
    must_fit=True,
)

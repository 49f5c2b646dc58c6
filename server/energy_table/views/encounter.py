"""The view of the fight."""

from operator import itemgetter

from energy_protocol.base import Wall
from energy_protocol.commands.actions import MAX_AREA_METRES
from energy_protocol.view import (
    ActionFrame,
    CombatantView,
    ComingAttack,
    DefenceRuling,
    EffectView,
    EncounterView,
    MapView,
    TerrainView,
    TurnFrame,
)
from energy_table.rules.actions import cancellation, errands, movement
from energy_table.rules.mechanics import defence, outcomes, placement, space, terrain, turns
from energy_table.rules.model.fog import FogMask
from energy_table.rules.model.sight import parts_of
from energy_table.rules.model.stack import (
    Action,
    LastCall,
    PendingAttack,
    PendingEffect,
    PendingMove,
    PendingTerrain,
    PendingWork,
    Turn,
    area_of,
)
from energy_table.rules.model.state import State
from energy_table.rules.timing import reactions
from energy_table.sums.strength import work
from energy_table.views import scenery
from energy_table.views.viewpoint import Sight, Viewpoint, all_seen, seen, sight

ROUNDS_OF_SECRECY = 2
_PLACE = itemgetter("at")
DISTANCES: MapView = {
    "reach": space.REACH,
    "move": space.MOVE,
    "widest_area": MAX_AREA_METRES,
    "wall_thickness": space.WALL_THICKNESS,
}


def encounter(state: State, viewpoint: Viewpoint, combatants: dict[str, CombatantView]) -> EncounterView:
    fight, turn = state.fight, turns.running(state)
    active = turn.actor if turn and turn.actor in combatants else None
    is_known = viewpoint == "gm" or not isinstance(state.top, Action) or state.is_noticed(state.top)
    awaiting, may_step_in = _awaited(state, viewpoint) if state.asking.prompts and is_known else ([], [])
    order = list(fight.order) if len(combatants) == len(state.combatants) else all_seen(state, viewpoint, fight.order)
    view: EncounterView = {
        "round": fight.round,
        "phase": fight.phase,
        "active": active,
        "turn": turn.id if turn and active else None,
        "order": order,
        "acted": [id_ for id_ in order if state.combatants[id_].acted],
        "combatants": combatants,
        "stack": _stack(state, viewpoint),
        "awaiting": awaiting,
        "may_step_in": may_step_in,
        "grace_ends": _grace_ends(state) if state.asking.window and is_known else None,
        "last_call": _is_last_call(state, viewpoint),
        "effects": _effects(state, viewpoint) if state.effects else {},
        "terrain": _terrain(state, viewpoint) if state.terrain else {},
        "objectives": scenery.objectives(state, viewpoint) if state.objectives else {},
        "map": DISTANCES if fight.mapped or any(map(_PLACE, combatants.values())) else None,
    }
    if view["map"] and placement.is_open(state):
        zones = ((id_, placement.zone_of(state, state.combatants[id_])) for id_ in combatants)
        view["placement"] = {id_: zone for id_, zone in zones if zone}
    if (quiet := fight.round - fight.last_wound - 1) > 0:
        view["quiet_rounds"] = quiet
    if viewpoint == "gm" and fight.opposition:
        covered = [each.id for each in state.by_arrival() if state.opposition_of(each)]
        view["opposition"] = {"tactic": fight.opposition.tactic, "combatants": covered}
    if viewpoint == "gm" and fight.waves:
        view["waves"] = list(fight.waves)
    if fight.cues and viewpoint == "gm" and (cues := scenery.cue_views(state)):
        view["cues"] = cues
    if fight.cues and (hazards := scenery.hazards(state, viewpoint)):
        view["hazards"] = hazards
    if viewpoint == "gm" and fight.round > ROUNDS_OF_SECRECY and _is_anyone_masked(state):
        view["time_to_reveal"] = True
    if viewpoint == "gm":
        if fight.id:
            view["id"] = fight.id
        if beaten := outcomes.beaten(state):
            view["beaten"] = beaten
        if beaten or state.objectives:
            view["outcome_reason"] = outcomes.reason(state, beaten)
            if outcome := outcomes.LIKELY.get(view["outcome_reason"]):
                view["likely_outcome"] = outcome
    return view


def _is_anyone_masked(state: State) -> bool:
    return any(c.visibility == "masked" and not c.out for c in state.combatants.values())


def _effects(state: State, viewpoint: Viewpoint) -> dict[str, EffectView]:
    return {
        e.id: {
            "effect": e.kind,
            "label": e.label,
            "target": e.target,
            "owner": seen(state, viewpoint, e.owner),
            "kept": e.kept,
        }
        for e in state.effects.values()
        if e.terrain is None and seen(state, viewpoint, e.target)
    }


def _terrain(state: State, viewpoint: Viewpoint) -> dict[str, TerrainView]:
    visible = [combatant for _, combatant in sorted(state.combatants.items()) if sight(viewpoint, combatant)]
    mask, views = state.fog_mask, dict[str, TerrainView]()
    for element in (state.terrain if viewpoint == "gm" else state.terrain_in_play).values():
        view: TerrainView = {
            "name": element.name,
            "kind": element.kind,
            "rank": element.rank,
            "nature": element.nature,
            "shape": element.shape,
            "inside": [combatant.id for combatant in visible if terrain.holds_in_sight(mask, element, combatant)],
        }
        if viewpoint != "gm" and (parts := terrain.in_sight(mask, element)) is not None:
            view["shape"], view["in_sight"] = None, list(parts)
        views[element.id] = view
    return views


def _is_last_call(state: State, viewpoint: Viewpoint) -> bool:
    return isinstance(state.top, LastCall) and any(c.waiting and sight(viewpoint, c) for c in state.combatants.values())


def _stack(state: State, viewpoint: Viewpoint) -> list[TurnFrame | ActionFrame]:
    """Whatever someone hidden does, or is asked, looks to the players like one more turn of the GM's."""
    if isinstance(state.top, LastCall) and not _is_last_call(state, viewpoint):
        return [{"frame": "turn", "actor": None, "delayed": False}]
    frames: list[TurnFrame | ActionFrame] = []
    for frame in state.fight.stack:
        if isinstance(frame, Turn):
            actor = seen(state, viewpoint, frame.actor)
            turn: TurnFrame = {"frame": "turn", "actor": actor, "delayed": frame.delayed and actor is not None}
            if state.table.settings.turn_timer_seconds and turn["actor"]:
                turn["started"] = frame.started
            if frame.targeted and (attacked := _heroes_attacked(state, viewpoint, frame)):
                turn["attacked"] = attacked
            frames.append(turn)
        elif isinstance(frame, Action) and (action := _action(state, viewpoint, frame)):
            frames.append(action)
    return frames


def _heroes_attacked(state: State, viewpoint: Viewpoint, turn: Turn) -> list[str]:
    """Only forecasts read this, and they count only the foes whose energy is shown."""
    actor = state.combatants[turn.actor]
    if state.is_hero(actor) or sight(viewpoint, actor) < Sight.ENERGY:
        return []
    targets = map(state.combatants.get, dict.fromkeys(turn.targeted_by(actor.id)))
    return [each.id for each in targets if each and state.is_hero(each)]


def _action(state: State, viewpoint: Viewpoint, action: Action) -> ActionFrame | None:
    """A hidden combatant's action is shown only if it attacks someone who is visible."""
    deed, actor = action.deed, seen(state, viewpoint, action.actor)
    targets = all_seen(state, viewpoint, deed.targets)
    if viewpoint != "gm" and not state.is_noticed(action):
        return None
    working = work(action.terms, state.table.settings)
    view: ActionFrame = {
        "frame": "action",
        "id": action.id,
        "actor": actor,
        "deed": deed.kind,
        "targets": targets,
        "strength": working["strength"],
    }
    if actor and action.power:
        view["power"] = action.power.name
    if actor and (payer := seen(state, viewpoint, action.payer)):
        view["payer"] = payer
    if actor and sight(viewpoint, state.combatants[action.payer or actor]) >= Sight.ENERGY:
        view["working"] = working
    elif deed.kind == "duplicate":
        view["strength"] = None
    if isinstance(deed, PendingAttack):
        if deed.nature != "physical":
            view["nature"] = deed.nature
        if deed.effect != "damage":
            view["effect"] = deed.effect
        if deed.contested and targets:
            view["sustains"] = deed.contested
        if deed.terrain:
            view["name"] = deed.terrain
        for answer in action.answers:
            if answer.kind == "interpose" and seen(state, viewpoint, answer.actor):
                view["interposers"] = dict.fromkeys(all_seen(state, viewpoint, answer.protects), answer.actor)
    if isinstance(deed, PendingTerrain | PendingWork | PendingEffect) and deed.name:
        view["name"] = deed.name
    if area := area_of(deed):
        view["area"] = area
    if isinstance(deed, PendingAttack | PendingMove) and deed.to and (targets or isinstance(deed, PendingMove)):
        view["to"] = deed.to
    if viewpoint != "gm" and (mask := state.fog_mask) and not (actor and state.combatants[actor].side == "heroes"):
        _leave_out_the_fogged(view, mask, is_portal=isinstance(deed, PendingTerrain) and deed.terrain == "portal")
    if isinstance(deed, PendingMove) and (crossing := [*deed.crossing, *_raised_in_the_way(state, action, view)]):
        view["crossing"] = crossing
    if isinstance(deed, PendingAttack) and (defences := _defences(state, viewpoint, action, view)):
        view["defences"] = defences
    if actor and len(targets) == len(deed.targets) and action is not state.top and _is_lost(state, action):
        view["lost"] = True
    if actor and (coming := _coming(state, viewpoint, action)):
        view["coming"] = coming
    if viewpoint == "gm" and action.terms.modifier:
        view["modifier"] = action.terms.modifier
    if viewpoint == "gm" and action.terms.success:
        view["success"] = action.terms.success
    return view


def _leave_out_the_fogged(view: ActionFrame, mask: FogMask, *, is_portal: bool) -> None:
    if "to" in view and mask.hides(view["to"]):
        del view["to"]
    if (area := view.get("area")) is None:
        return
    if is_portal and isinstance(area, Wall):
        if mask.hides(area.start) or mask.hides(area.end):
            del view["area"]
    elif (parts := parts_of(mask, area)) != (area,):
        del view["area"]
        if parts:
            view["in_sight"] = list(parts)


def _raised_in_the_way(state: State, action: Action, view: ActionFrame) -> list[str]:
    """New terrain is listed only for a mover who is seen, since it would tell where a hidden one is going."""
    return [each.id for each in movement.raised_in_the_way(state, action)] if view["actor"] and "to" in view else []


def _is_lost(state: State, action: Action) -> bool:
    """What becomes of a controlled victim's action depends on its controller, who may be hidden."""
    return action.payer is None and cancellation.cause(state, action) is not None


def _coming(state: State, viewpoint: Viewpoint, action: Action) -> list[ComingAttack]:
    return [
        {"actor": errand.actor, "target": target, "strength": strength}
        for errand, target, strength in errands.announced(state, action)
        if seen(state, viewpoint, target)
    ]


def _defences(state: State, viewpoint: Viewpoint, action: Action, view: ActionFrame) -> dict[str, DefenceRuling]:
    """Whether an NPC opposes an attack would reveal its powers, so the players get this for heroes only."""
    interposers, found = view.get("interposers", {}), dict[str, DefenceRuling]()
    window, answers = reactions.Window(state, action), {answer.actor: answer for answer in action.answers}
    for target in view["targets"]:
        defender = state.combatants[interposers.get(target, target)]
        if viewpoint == "gm" or state.is_hero(defender):
            stance = defence.Stance(state, action, defender, "interposer" if target in interposers else "target")
            found[defender.id] = {
                "opposed": not stance.halves,
                "modifier": action.defence_modifiers.get(defender.id, 0),
            }
            if defender.id == target and state.is_hero(defender) and (answer := answers.get(target)):
                if window.is_blocked_by(defender, answer):
                    found[target]["chosen"] = "block"
                else:
                    found[target]["chosen"] = "partial" if answer.tokens or answer.determination else "take"
    return found


def _awaited(state: State, viewpoint: Viewpoint) -> tuple[list[str | None], list[str | None]]:
    """Returns who must answer, and who may. Players see all the GM's NPCs as one entry, None."""
    blocks: dict[str | None, bool] = {}
    for prompt in state.asking.prompts:
        if prompt.blocks or prompt.delays:
            combatant = state.combatants[prompt.actor]
            named = viewpoint == "gm" or state.is_hero(combatant) or state.player_of(combatant)
            actor = prompt.actor if named else None
            blocks[actor] = prompt.blocks or blocks.get(actor, False)
    if None in blocks:
        blocks[None] = blocks.pop(None)  # The GM is listed after the heroes.
    return [actor for actor in blocks if blocks[actor]], [actor for actor in blocks if not blocks[actor]]


def _grace_ends(state: State) -> float | None:
    grace = state.table.settings.reaction_grace_seconds
    if not grace or not any(prompt.delays and not prompt.blocks for prompt in state.asking.prompts):
        return None
    return state.asking.opened_at + grace

"""The fight."""

from dataclasses import replace

from energy_protocol.commands.actions import MAX_AREA_METRES
from energy_protocol.view import (
    ActionFrame,
    Awaited,
    CombatantView,
    EncounterView,
    MapView,
    Mark,
    TerrainView,
    TurnFrame,
)
from energy_table.rules.characters import states
from energy_table.rules.combat import defence, powers, space, terrain, turns
from energy_table.rules.combat.effect_kinds import KINDS
from energy_table.rules.combat.frames import Action, Bestowal, Construction, Journey, Labour, LastCall, Strike, Turn
from energy_table.rules.combat.strength import work
from energy_table.rules.state import Character, Combatant, Effect, State, Terrain
from energy_table.views.audience import Audience, Sight, all_seen, seen, sight
from energy_table.views.memo import Memo

ROUNDS_OF_SECRECY = 2
_MAP: MapView = {
    "reach": space.REACH,
    "move": space.MOVE,
    "widest_area": MAX_AREA_METRES,
    "wall_thickness": space.WALL_THICKNESS,
}
_MARKS: tuple[Mark, ...] = ("airborne", "in_cover", "rescued", "determined", "unseen")


def encounter(state: State, audience: Audience, memo: Memo) -> EncounterView | None:
    fight = state.encounter
    if fight is None:
        return None
    visible = [c for c in state.combatants.values() if audience == "gm" or c.visibility != "hidden"]
    combatants = {
        c.id: memo.get(
            c.id,
            _combatant,
            audience,
            c,
            state.characters[c.character],
            state.effects,
            state.combatants if c.engaged_by or c.covers or c.copy else None,
        )
        for c in visible
    }
    turn = turns.running(state)
    active = turn.actor if turn and turn.actor in combatants else None
    view: EncounterView = {
        "round": fight.round,
        "phase": fight.phase,
        "active": active,
        "turn": turn.id if turn and active else None,
        "order": [id_ for id_ in fight.order if id_ in combatants],
        "combatants": combatants,
        "stack": _stack(state, audience),
        "awaiting": _awaiting(state, audience),
        "grace_ends": _grace_ends(state),
        "last_call": _is_last_call(state, audience),
        "effects": {
            e.id: {
                "effect": e.kind,
                "label": e.label,
                "target": e.target,
                "owner": seen(state, audience, e.owner),
                "kept": e.kept,
            }
            for e in state.effects.values()
            if e.target in combatants and e.terrain is None
        },
        "terrain": {id_: _terrain(element, visible) for id_, element in state.terrain.items()},
        "objectives": {
            o.id: {"name": o.name, "needed": o.needed, "progress": o.progress} for o in state.objectives.values()
        },
        "map": _MAP if fight.mapped or any(c.at for c in visible) else None,
    }
    if (
        audience == "gm"
        and fight.round > ROUNDS_OF_SECRECY
        and any(c.visibility == "masked" and not c.out for c in visible)
    ):
        view["time_to_reveal"] = True
    return view


def _combatant(
    audience: Audience,
    combatant: Combatant,
    character: Character,
    effects: dict[str, Effect],
    others: dict[str, Combatant] | None,
) -> CombatantView:
    level, sheet, name = sight(audience, combatant), character.sheet, character.public_name
    energy, everything = level >= Sight.ENERGY, level == Sight.EVERYTHING
    borne = {effect.kind for effect in effects.values() if effect.target == combatant.id}
    size = combatant.copy.size if combatant.copy else None
    view: CombatantView = {
        "name": combatant.called(name),
        "character": character.id,
        "side": combatant.side,
        "visibility": combatant.visibility,
        "reserve": combatant.reserve if energy else None,
        "defence": combatant.defence if energy else None,
        "vigour": combatant.vigour if everything else None,
        "energy": size or states.energy(character) if everything else None,
        "recovery": (0 if size else sheet.recovery) if everything else None,
        "max_vigour": size or states.max_vigour(character) if everything else None,
        "at": combatant.at,
        "waiting": combatant.waiting,
        "acted": combatant.acted,
        "out": combatant.out,
        "conditions": sorted(kind for kind in borne if kind not in KINDS or KINDS[kind].is_condition),
    }
    if others is not None:
        known = {id_ for id_, other in others.items() if sight(audience, other)}
        if engagers := [id_ for id_ in combatant.engaged_by if id_ in known]:
            view["engaged_by"] = engagers
        if covered := [id_ for id_ in combatant.covers if id_ in known]:
            view["covers"] = covered
        if copy := combatant.copy:
            view["copy"] = {"of": copy.of if copy.of in known else None, "mould": copy.mould}
    for mark in _MARKS:
        if getattr(combatant, mark) and (mark != "unseen" or audience == "gm"):
            view.setdefault("marks", []).append(mark)
    if audience == "gm" or character.kind == "hero":
        if ready := max((powers.bonus(combatant, power) for power in sheet.powers), default=0):
            view["bonus_ready"] = ready
        if leeway := combatant.leeway:
            view["next_action"] = {"allow": leeway.allow, "modifier": leeway.modifier, "success": leeway.success}
    return view


def as_its_player_sees(state: State, combatant: Combatant) -> CombatantView:
    """A lent NPC, with its numbers."""
    shown = replace(combatant, visibility="revealed")
    view = _combatant("player", shown, state.character_of(combatant), state.effects, state.combatants)
    return {**view, "visibility": combatant.visibility}


def _terrain(element: Terrain, visible: list[Combatant]) -> TerrainView:
    inside = sorted(combatant.id for combatant in visible if terrain.holds(element, combatant))
    return {"name": element.name, "kind": element.kind, "rank": element.rank, "shape": element.shape, "inside": inside}


def _is_last_call(state: State, audience: Audience) -> bool:
    return isinstance(state.top, LastCall) and any(c.waiting and sight(audience, c) for c in state.combatants.values())


def _stack(state: State, audience: Audience) -> list[TurnFrame | ActionFrame]:
    """Whatever someone hidden does, or is asked, looks to the players like one more turn of the GM's."""
    if isinstance(state.top, LastCall) and not _is_last_call(state, audience):
        return [{"frame": "turn", "actor": None, "delayed": False}]
    frames: list[TurnFrame | ActionFrame] = []
    for frame in state.fight.stack:
        if isinstance(frame, Turn):
            actor = seen(state, audience, frame.actor)
            turn: TurnFrame = {"frame": "turn", "actor": actor, "delayed": frame.delayed and actor is not None}
            if state.table.settings.turn_timer_seconds and turn["actor"]:
                turn["started"] = frame.started
            frames.append(turn)
        elif isinstance(frame, Action) and (action := _action(state, audience, frame)):
            frames.append(action)
    return frames


def _action(state: State, audience: Audience, action: Action) -> ActionFrame | None:
    """What someone unseen does is shown only to the extent that it strikes someone who is seen."""
    deed, actor = action.deed, seen(state, audience, action.actor)
    targets = all_seen(state, audience, deed.targets)
    if actor is None and not (targets and isinstance(deed, Strike)):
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
    if actor and (payer := seen(state, audience, action.payer)):
        view["payer"] = payer
    if actor and sight(audience, state.combatants[action.payer or actor]) >= Sight.ENERGY:
        view["working"] = working
    elif deed.kind == "duplicate":
        view["strength"] = None
    if isinstance(deed, Strike):
        view["nature"], view["effect"] = deed.nature, deed.effect
        if deed.terrain:
            view["name"] = deed.terrain
        for answer in action.answers:
            if answer.kind == "interpose" and seen(state, audience, answer.actor):
                view["interposers"] = dict.fromkeys(all_seen(state, audience, answer.protects), answer.actor)
    if isinstance(deed, Construction | Labour | Bestowal) and deed.name:
        view["name"] = deed.name
    if area := deed.area if isinstance(deed, Strike) else deed.shape if isinstance(deed, Construction) else None:
        view["area"] = area
    if isinstance(deed, Strike | Journey) and deed.to and (targets or isinstance(deed, Journey)):
        view["to"] = deed.to
    if audience == "gm":
        _add_rulings(state, action, view)
    return view


def _add_rulings(state: State, action: Action, view: ActionFrame) -> None:
    if action.terms.modifier:
        view["modifier"] = action.terms.modifier
    if action.terms.success:
        view["success"] = action.terms.success
    if isinstance(action.deed, Strike):
        interposers = view.get("interposers", {})
        view["defences"] = {
            id_: {
                "opposed": not defence.halves(
                    state, action, state.combatants[id_], interposing=id_ not in view["targets"]
                ),
                "modifier": action.defence_modifiers.get(id_, 0),
            }
            for id_ in (interposers.get(target, target) for target in view["targets"])
        }


def _awaiting(state: State, audience: Audience) -> list[Awaited]:
    """To the players, every wait on an NPC is one wait on the GM."""
    awaited: dict[str | None, bool] = {}
    for prompt in state.asking.prompts:
        if prompt.blocks or prompt.delays:
            combatant = state.combatants[prompt.actor]
            named = audience == "gm" or state.is_hero(combatant) or state.player_of(combatant)
            actor = prompt.actor if named else None
            awaited[actor] = awaited.get(actor, False) or prompt.blocks
    heroes_first = sorted(awaited, key=lambda actor: actor is None)
    return [{"actor": actor, "blocks": awaited[actor]} for actor in heroes_first]


def _grace_ends(state: State) -> float | None:
    grace = state.table.settings.reaction_grace_seconds
    if not grace or not any(prompt.delays and not prompt.blocks for prompt in state.asking.prompts):
        return None
    return state.asking.opened_at + grace

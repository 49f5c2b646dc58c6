"""The fight as a viewpoint knows it, rebuilt from its view as a state that the rules can play.

Drafts are tried in this state and never in the real one, so that no price or forecast can depend on a secret.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from energy_protocol.base import MAX_RATING
from energy_protocol.sheet import Sheet
from energy_protocol.view import ActionFrame, CombatantView, EncounterView
from energy_table.rules.mechanics import conditions, turns
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Copy, Effect, Encounter, NextActionRuling, Objective
from energy_table.rules.model.stack import Action, Frame, PendingEffect, Turn
from energy_table.rules.model.state import Character, Ruling, Seat, State
from energy_table.rules.timing import rounds
from energy_table.sums.strength import Terms
from energy_table.values import replace
from energy_table.views.viewpoint import Viewpoint

_PLANNERS = {"player": Seat("planner", "", "player"), "gm": Seat("planner", "", "gm")}


class KnownFight(NamedTuple):
    """The `planner` plays everyone whose sheet is known whole. The stack of `state` is empty.

    `under_way` holds the frames of their turns that have begun, by leader, the one that runs first.
    """

    state: State
    planner: Seat
    under_way: dict[str, tuple[Frame, ...]]


def known_fight(state: State, viewpoint: Viewpoint, fight: EncounterView, lent: Collection[str] = ()) -> KnownFight:
    """`fight` is the viewpoint's view. The characters in `lent` are NPCs whose whole sheets its reader knows."""
    seen, planner = fight["combatants"], _PLANNERS[viewpoint]
    characters: dict[str, Character] = {}
    for id_, each in seen.items():
        character = state.characters[each["character"]]
        if viewpoint == "gm" or character.kind == "hero" or character.id in lent:
            characters[character.id] = replace(character, lent_to=planner.id)
        elif character.id not in characters or (each["vigour"] is not None and "copy" not in each):
            characters[character.id] = _npc(character, each, has_numbers=state.combatants[id_].copy is None)
    whole = {id_ for id_, each in seen.items() if characters[each["character"]].lent_to}
    combatants = {
        id_: _whole(state.combatants[id_], each) if id_ in whole else _as_seen(state.combatants[id_], each, characters)
        for id_, each in seen.items()
    }
    terrain = {id_: replace(state.terrain[id_], inside=tuple(each["inside"])) for id_, each in fight["terrain"].items()}
    known = State(
        state.table,
        seats={planner.id: planner},
        characters=characters,
        encounter=Encounter(fight["round"], order=tuple(fight["order"]), mapped=fight["map"] is not None),
        combatants=combatants,
        effects={each.id: each for each in _effects(state, fight, whole)},
        terrain=terrain,
        fog=state.fog,  # With it, prices count only the part of a terrain that is in sight.
        objectives={id_: _objective(state.objectives[id_]) for id_ in fight["objectives"]},
    )
    return KnownFight(known, planner, _under_way(state, fight, whole))


def _npc(character: Character, seen: CombatantView, *, has_numbers: bool) -> Character:
    energy, recovery, vigour = (seen["energy"], seen["recovery"], seen["max_vigour"]) if has_numbers else (None,) * 3
    sheet = Sheet.model_construct(
        name=character.public_name,
        rank=1,
        energy=energy or MAX_RATING,
        recovery=MAX_RATING if recovery is None else recovery,
        vigour=vigour or MAX_RATING,
        powers=tuple(power for power in character.sheet.powers if character.has_shown(power.id)),
        skills={},
    )
    rulings = seen["facts"].get("rulings", ()) if "facts" in seen else ()
    return Character(
        character.id,
        character.kind,
        sheet,
        known_powers=character.known_powers,
        sheet_open=character.sheet_open,
        rulings=tuple(Ruling(each["attacker"], each["power"], "", each["opposed"]) for each in rulings),
    )


def _whole(real: Combatant, seen: CombatantView) -> Combatant:
    """One whom the players have yet to meet is not numbered again when its draft brings it into view."""
    copy = real.copy and replace(real.copy, of=seen["copy"]["of"] or real.id)
    covers, engaged_by = tuple(seen.get("covers", ())), tuple(seen.get("engaged_by", ()))
    return replace(real, covers=covers, engaged_by=engaged_by, copy=copy, unmet=False)


def _as_seen(real: Combatant, seen: CombatantView, characters: dict[str, Character]) -> Combatant:
    """`real` gives only its place among the others, and the numbers that its name shows."""
    facts, marks, copy = seen.get("facts"), seen.get("marks", ()), seen.get("copy")
    ruling = facts and NextActionRuling(
        facts.get("allowed", False), facts.get("modifier", 0), "full" if facts.get("full_success") else None
    )
    shown = characters[seen["character"]].sheet.powers if facts else ()
    size = seen["max_vigour"] or MAX_RATING
    return Combatant(
        real.id,
        seen["character"],
        real.arrival,
        real.number,
        seen["side"],
        seen["visibility"],
        reserve=seen["reserve"] or 0,
        vigour=0 if seen["out"] else seen["vigour"] or MAX_RATING,
        initiative=0,
        defence=seen["defence"] or 0,
        at=seen["at"],
        acted=real.acted,
        waiting=seen["waiting"],
        used=tuple(power.id for power in shown if facts and power.modifier and power.id not in facts["bonuses"]),
        covers=tuple(seen.get("covers", ())),
        engaged_by=tuple(seen.get("engaged_by", ())),
        leeway=ruling or None,
        rescued="rescued" in marks,
        copy=Copy(copy["of"] or real.id, copy["mould"], size, real.copy.number) if copy and real.copy else None,
    )


def _effects(state: State, fight: EncounterView, whole: set[str]) -> Iterator[Effect]:
    """An NPC's power is kept only where the view shows what it does, which is an immunity's exceptions."""
    seen = fight["combatants"]
    for effect in state.effects.values():
        if effect.target not in seen or (effect.terrain and effect.owner not in whole):
            continue
        if effect.owner in whole:
            yield effect
            continue
        is_shown = conditions.kind_of(state, effect).immune and "facts" in seen[effect.target]
        yield Effect(
            effect.id,
            effect.kind,
            effect.target,
            effect.owner if effect.owner in seen else None,
            effect.power if is_shown else None,
            effect.label,
            kept=effect.kept,
            withholds=effect.withholds,
            grants=effect.grants,
        )


def _objective(objective: Objective) -> Objective:
    return replace(objective, terms=objective.terms.model_copy(update={"consequence": None, "rescues": None}))


def _under_way(state: State, fight: EncounterView, whole: set[str]) -> dict[str, tuple[Frame, ...]]:
    shown = {frame["id"]: frame for frame in fight["stack"] if frame["frame"] == "action"}
    stack, found = state.fight.stack, dict[str, tuple[Frame, ...]]()
    leader: str | None = None
    for below, frame in zip((None, *stack), stack, strict=False):
        if isinstance(frame, Turn):
            leader = frame.actor if frame.actor in whole else None
            if leader:
                paused = shown.get(below.id) if isinstance(below, Action) else None
                found[leader] = (_to_counter(paused), frame) if paused else (frame,)
        elif leader and isinstance(frame, Action) and frame.id in shown and frame.actor in fight["combatants"]:
            deed = replace(frame.deed, targets=tuple(shown[frame.id]["targets"]))
            if frame.actor in whole and (deed.targets or not frame.deed.targets):
                found[leader] += (replace(frame, deed=deed, answers=(), defence_modifiers={}, rulings={}),)
    return dict(reversed(found.items()))


def _to_counter(paused: ActionFrame) -> Action:
    """All that an interrupter needs of the action that it has paused is its strength."""
    deed = PendingEffect((), None, None, 0, "free_action")
    return Action(paused["id"], paused["actor"], None, Terms(paused["strength"] or 1), deed)


def next_round(known: KnownFight) -> KnownFight:
    """Everyone has recovered, and what the planner's own bear has lapsed. A secret Recovery makes a reserve secret."""
    state, game = known.state, Game.scratch(known.state)
    for each in state.combatants.values():
        recovered = replace(rounds.recover(game, each), waiting=each.waiting and not state.player_of(each))
        game.put(replace(recovered, visibility="masked") if each.visibility == "energy" else recovered)
    for effect in state.effects.values():
        lasts = effect.terrain or conditions.kind_of(state, effect).expires == "never"
        if not lasts and state.player_of(state.combatants[effect.target]):
            game.remove(effect)
    late = (each for each in state.objectives.values() if each.terms.deadline_round == state.fight.round)
    game.put(*(replace(each, missed=True) for each in late if each.is_open))
    # Only the planner's own can be sorted, since the others' Energy may be a secret.
    order = state.fight.order
    own = iter([id_ for id_ in turns.initiative_order(game.state) if state.player_of(game[id_])])
    order = tuple(next(own) if state.player_of(game[id_]) else id_ for id_ in order)
    game.set_encounter(replace(state.fight, round=state.fight.round + 1, order=(*order, *own)))
    return KnownFight(game.state, known.planner, {})

"""The fight as a viewpoint knows it, rebuilt from its view as a state that the rules can play.

Drafts are tried in this state and never in the real one, so that no price or forecast can depend on a secret.
"""

from collections.abc import Collection, Iterator, Sequence
from operator import eq
from typing import NamedTuple, TypeVar

from energy_protocol.base import MAX_RATING
from energy_protocol.facts import RulingFacts
from energy_protocol.sheet import Sheet
from energy_protocol.view import ActionFrame, CombatantView, EncounterView
from energy_table.rules.mechanics import conditions, turns
from energy_table.rules.model.characters import Character, Ruling
from energy_table.rules.model.game import Game
from energy_table.rules.model.pieces import Combatant, Copy, Effect, Encounter, NextActionRuling, Objective
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Action, Frame, PendingEffect, Turn
from energy_table.rules.model.state import State
from energy_table.rules.timing import rounds
from energy_table.sums.strength import Terms
from energy_table.values import replace
from energy_table.views.memo import Memo
from energy_table.views.viewpoint import Viewpoint

_PLANNERS = {"player": Seat("planner", "", "player"), "gm": Seat("planner", "", "gm")}
_Part = TypeVar("_Part")


class KnownFight(NamedTuple):
    """The `planner` plays everyone whose sheet is known whole. The stack of `state` is empty.

    `under_way` holds the frames of their turns that have begun, by leader, the one that runs first.
    """

    state: State
    planner: Seat
    under_way: dict[str, tuple[Frame, ...]]


class KnownFights:
    """It rebuilds the fights of one state after another, and each shares every unchanged part with the one before.

    What is worked out from a known fight can then tell at a glance what has changed.
    """

    def __init__(self) -> None:
        self._characters = Memo(eq)
        self._latest: dict[str, KnownFight] = {}
        self._next_rounds = Memo()

    def of(self, state: State, viewpoint: Viewpoint, fight: EncounterView, lent: Collection[str] = ()) -> KnownFight:
        """`fight` is the viewpoint's view. The characters in `lent` are NPCs whose whole sheets its reader knows."""
        characters = _characters(state, viewpoint, fight, lent, self._characters)
        return self._sharing(viewpoint, _rebuilt(state, _PLANNERS[viewpoint], fight, characters))

    def next_round(self, known: KnownFight) -> KnownFight:
        name = f"{known.planner.role}'s next round"
        return self._sharing(name, self._next_rounds.get(name, _next_round, known))

    def _sharing(self, name: str, known: KnownFight) -> KnownFight:
        latest = self._latest.setdefault(name, known)
        if known != latest:
            new, old = known.state, latest.state
            state = replace(
                new,
                characters=_either(old.characters, new.characters),
                effects=_either(old.effects, new.effects),
                combatants={id_: _either(old.combatants.get(id_, each), each) for id_, each in new.combatants.items()},
            )
            latest = self._latest[name] = known._replace(state=_either(old, state))
        return latest


def _either(old: _Part, new: _Part) -> _Part:
    return old if old == new else new


def known_fight(state: State, viewpoint: Viewpoint, fight: EncounterView, lent: Collection[str] = ()) -> KnownFight:
    return KnownFights().of(state, viewpoint, fight, lent)


def _characters(
    state: State, viewpoint: Viewpoint, fight: EncounterView, lent: Collection[str], memo: Memo
) -> dict[str, Character]:
    """The character of a group is read from a member whose numbers are shown, if there is one."""
    members: dict[str, str] = {}
    for id_, each in fight["combatants"].items():
        if each["character"] not in members or (each["vigour"] is not None and "copy" not in each):
            members[each["character"]] = id_
    found = {}
    for id_, member in members.items():
        character, seen = state.characters[id_], fight["combatants"][member]
        if viewpoint == "gm" or character.kind == "hero" or id_ in lent:
            found[id_] = replace(character, lent_to=_PLANNERS[viewpoint].id)
            continue
        is_a_copy = state.combatants[member].copy is not None
        numbers = (None, None, None) if is_a_copy else (seen["energy"], seen["recovery"], seen["max_vigour"])
        rulings = seen["facts"].get("rulings", ()) if "facts" in seen else ()
        found[id_] = memo.get(id_, _npc, character, numbers, rulings)
    return found


def _rebuilt(state: State, planner: Seat, fight: EncounterView, characters: dict[str, Character]) -> KnownFight:
    seen = fight["combatants"]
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


def _npc(character: Character, numbers: Sequence[int | None], rulings: Sequence[RulingFacts]) -> Character:
    energy, recovery, vigour = numbers
    sheet = Sheet.model_construct(
        name=character.public_name,
        rank=1,
        energy=energy or MAX_RATING,
        recovery=MAX_RATING if recovery is None else recovery,
        vigour=vigour or MAX_RATING,
        powers=tuple(power for power in character.sheet.powers if character.has_shown(power.id)),
        skills={},
    )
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


def _next_round(known: KnownFight) -> KnownFight:
    """Everyone has recovered, and effects have lapsed, except those that a foe keeps up on itself.

    A secret Recovery makes a reserve secret.
    """
    state, game = known.state, Game.scratch(known.state)

    def recovered(each: Combatant) -> Combatant:
        visibility = "masked" if each.visibility == "energy" else each.visibility
        waiting = each.waiting and not state.player_of(each)
        return replace(rounds.recover(game, each), waiting=waiting, visibility=visibility)

    game.put(*map(recovered, state.combatants.values()))
    for effect in state.effects.values():
        lasts = effect.kept or effect.terrain
        if not lasts and (effect.owner != effect.target or state.player_of(state.combatants[effect.target])):
            game.remove(effect)
    late = (each for each in state.objectives.values() if each.terms.deadline_round == state.fight.round)
    game.put(*(replace(each, missed=True) for each in late if each.is_open))
    # Only the planner's own can be sorted, since the others' Energy may be a secret.
    order = state.fight.order
    own = iter([id_ for id_ in turns.initiative_order(game.state) if state.player_of(game[id_])])
    order = tuple(next(own) if state.player_of(game[id_]) else id_ for id_ in order)
    game.set_encounter(replace(state.fight, round=state.fight.round + 1, order=(*order, *own)))
    return KnownFight(game.state, known.planner, {})

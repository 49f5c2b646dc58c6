"""Each combatant, as far as a viewpoint sees it."""

from operator import attrgetter

from energy_protocol.facts import Facts, RulingFacts
from energy_protocol.view import CombatantView, Mark
from energy_table.rules.characters import faces, states
from energy_table.rules.mechanics import conditions, defence, facts, powers
from energy_table.rules.mechanics.effect_kinds import KINDS
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.state import State
from energy_table.values import replace
from energy_table.views.viewpoint import Sight, Viewpoint, all_seen, seen, sight

_MARKS: tuple[Mark, ...] = ("airborne", "in_cover", "rescued", "determined", "unseen")
_MARKED = attrgetter(*_MARKS)


def combatants(
    state: State, viewpoint: Viewpoint, earlier: State | None, shown: dict[str, CombatantView]
) -> dict[str, CombatantView]:
    """`shown` is this view of the `earlier` state, and is reused where nothing changed.

    A combatant that refers to others is always rebuilt, because they may have been hidden since.
    """
    was = (
        earlier.combatants
        if earlier and earlier.characters is state.characters and earlier.effects is state.effects
        else {}
    )
    dependent = _context_dependent(state, earlier) if was else ()
    if was is state.combatants and not dependent:
        return shown
    return {
        id_: shown[id_]
        if was.get(id_) is c and not (c.engaged_by or c.covers or c.copy or c.id in dependent)
        else _combatant(state, viewpoint, c)
        for id_, c in state.combatants.items()
        if viewpoint == "gm" or c.visibility != "hidden"
    }


def _context_dependent(state: State, earlier: State | None) -> set[str]:
    """Returns the combatants whose facts depend on the phase, the settings or who else is seen."""
    assert earlier is not None
    ruled = {c.id for c in state.combatants.values() if state.characters[c.character].rulings}
    if state.table is not earlier.table:
        return set(state.combatants)
    if not state.effects:
        return ruled
    immune = {e.target for e in state.effects.values() if conditions.kind_of(state, e).immune}
    return ruled | immune | {e.owner for e in state.effects.values() if e.grants and e.owner}


def _facts(state: State, viewpoint: Viewpoint, combatant: Combatant) -> Facts:
    """Players know a stolen power if they see its victim, and a ruling if the power that it is about has been shown."""
    character = state.character_of(combatant)
    if viewpoint == "gm":
        return facts.of(state, combatant)
    seen_thefts = (each for each in powers.thefts_by(state, combatant) if seen(state, viewpoint, each.target))
    loot = {each.grants.id for each in seen_thefts if each.grants}
    usable = [p for p in powers.usable(state, combatant) if character.has_shown(p.id) or p.id in loot]
    found = facts.of(state, combatant, usable)
    if character.kind == "npc" and not character.sheet_open:
        found["unshown"] = True
    rulings = found.pop("rulings", ())
    if combatant.visibility == "revealed" and (known := [each for each in rulings if _is_known(state, each)]):
        found["rulings"] = known
    return found


def _is_known(state: State, ruling: RulingFacts) -> bool:
    is_met = state.is_in_view(ruling["attacker"])
    return is_met and (ruling["power"] is None or state.characters[ruling["attacker"]].has_shown(ruling["power"]))


def _combatant(state: State, viewpoint: Viewpoint, combatant: Combatant) -> CombatantView:
    character = state.characters[combatant.character]
    level, sheet, size = sight(viewpoint, combatant), character.sheet, combatant.copy.size if combatant.copy else None
    energy, everything = level >= Sight.ENERGY, level is Sight.EVERYTHING
    view: CombatantView = {
        "name": combatant.called(character.public_name),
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
        "out": combatant.out,
        "conditions": _conditions(state, combatant) if state.effects else [],
    }
    if combatant.engaged_by and (engagers := all_seen(state, viewpoint, combatant.engaged_by)):
        view["engaged_by"] = engagers
    if combatant.covers and (covered := all_seen(state, viewpoint, combatant.covers)):
        view["covers"] = covered
        if uncovered := [id_ for id_ in covered if not defence.still_covers(state, combatant, state.combatants[id_])]:
            view["uncovered"] = uncovered
    if copy := combatant.copy:
        view["copy"] = {"of": seen(state, viewpoint, copy.of), "mould": copy.mould}
    for mark in _MARKS if any(_MARKED(combatant)) else ():
        if getattr(combatant, mark) and (mark != "unseen" or viewpoint == "gm"):
            view.setdefault("marks", []).append(mark)
    whole = viewpoint == "gm" or character.kind == "hero"
    for power in sheet.powers if energy else ():
        if power.modifier > 0 and (whole or character.has_shown(power.id)) and powers.bonus(combatant, power):
            view.setdefault("bonus_ready", {})[power.id] = power.modifier
    if combatant.fogged_as and viewpoint == "gm":
        view["fogged_as"] = combatant.fogged_as
        if not state.combatants[combatant.leader].unmet:
            view["lost_from_sight"] = True
    if combatant.size != "normal":
        view["size"] = combatant.size
    if character.kind == "bystander" and sheet.face and combatant.number:
        view["face"] = faces.in_a_group(sheet.face, character.public_name, combatant.number)
    if combatant.part and viewpoint == "gm":
        view["part"] = combatant.part
    if (shown := combatant.shown) and combatant.visibility == "masked":
        view["shown"] = {
            "most_attacked": shown.most_attacked,
            "most_blocked": shown.most_blocked,
            "attacked": shown.attacked,
            "blocked": shown.blocked,
        }
    if combatant.fell:
        view["fell"] = True
    if energy:
        view["facts"] = _facts(state, viewpoint, combatant)
    if whole and (leeway := combatant.leeway):
        view["next_action"] = {"allow": leeway.allow, "modifier": leeway.modifier, "success": leeway.success}
    return view


def _conditions(state: State, combatant: Combatant) -> list[str]:
    borne = {effect.kind for effect in state.effects_on(combatant.id)}
    return sorted(kind for kind in borne if kind not in KINDS or KINDS[kind].is_condition)


def as_its_player_sees(state: State, combatant: Combatant) -> CombatantView:
    """Returns a lent NPC with its numbers, which the borrower may see."""
    view = _combatant(state, "player", replace(combatant, visibility="revealed"))
    return {**view, "visibility": combatant.visibility, "facts": _own_facts(state, combatant, view["facts"])}


def _own_facts(state: State, combatant: Combatant, public: Facts) -> Facts:
    own, shown = facts.of(state, combatant), public.copy()
    shown.pop("unshown", None)
    return shown | {"powers": own["powers"], "bonuses": own["bonuses"]}

"""How undo meets secrets. Only the GM undoes what showed one, and what the GM undoes is shown no more.

Both questions are answered from what the players were told, so that the answers tell them nothing new.
"""

from typing import Any, cast

from energy_protocol.events import Event, named_in
from energy_table.rules.actions import attack_effects
from energy_table.rules.model.pieces import Combatant
from energy_table.rules.model.seats import Seat
from energy_table.rules.model.stack import Theft
from energy_table.rules.model.state import State

_INTRODUCTIONS = ("revealed", "combatant_added", "sheet_opened", "encounter_started", "challenge_asked", "wall_met")
_STAGING = ("scene_staged", "person_entered", "person_left", "stage_cleared")
_SCENERY = ("terrain_changed", "objective_added", "objective_amended", "objective_missed", "hazard_stopped")
# These tell nothing of an NPC. Any event that is not listed is taken to tell something.
_ROUTINE = ("turn_started", "turn_ended", "answered", "action_declared", "moved", "effect_ended", "wait_dropped")
_FROM_SHOWN_NUMBERS = (
    *("knocked_out", "defence_worn", "recovered", "healed", "energy_received", "wound_shared"),
    *("pushed", "action_countered", "action_lost", "copy_vanished"),
)


def showed_a_secret(told: list[Event], state: State, seat: Seat | None) -> bool:
    """Tells whether these events, which led to `state`, taught this player what no preview could have.

    With no seat, it is any player.
    """
    return isinstance(state.top, Theft) or any(_teaches(event, state, seat) for event in _as_dicts(told))


def _teaches(event: dict[str, Any], state: State, seat: Seat | None) -> bool:
    if event["type"] == "challenge_settled":
        return "difficulty" not in event
    if event["type"] in (*_INTRODUCTIONS, *_STAGING, "handout_shown", "objective_missed") or "scenery" in event:
        return True
    subject = state.combatants.get((event.get("subject") or {}).get("id", ""))
    if event["type"] == "action_declared" and seat and "payer" not in event:
        # A player's answer can let a group's next attack go ahead. One with no subject and a name is the terrain's.
        return state.player_of(subject) is None if subject else "name" not in event
    if subject is None or event["type"] in _ROUTINE:
        return False
    if event["type"] == "attack_resolved" and subject.visibility == "revealed" and _hides_a_protector(event):
        return True
    if state.is_hero(subject) or (seat and state.player_of(subject) == seat.id):
        return False
    return subject.visibility != "revealed" or _tells_of_a_power(event, state, subject)


def _hides_a_protector(event: dict[str, Any]) -> bool:
    return event["outcome"] != "immune" and "against" not in event


def _tells_of_a_power(event: dict[str, Any], state: State, npc: Combatant) -> bool:
    if event["type"] == "attack_resolved":
        # A defence that counts in full, or at half, tells whether a power opposes the attack.
        return not state.character_of(npc).sheet_open and bool(event.get("against", {}).get("own", {}).get("tokens"))
    if event["type"] == "effect_started":
        return event["label"] is not None or attack_effects.of(event["effect"]).takes_over
    return event["type"] not in _FROM_SHOWN_NUMBERS


def is_withdrawn(told: list[Event], state: State) -> bool:
    """An entry that was undone stays in the players' journals only if it tells of heroes, among those still seen."""
    for event in _as_dicts(told):
        if event["type"] in (*_INTRODUCTIONS, *_STAGING, *_SCENERY) or event["type"].startswith(
            ("challenge_", "handout_")
        ):
            return True
        if any(_is_unknown(name, state) for name in _objectives_named_in(event)):
            return True
        named = [state.combatants.get(who["id"]) for who in named_in(event)]
        if any(each is None or each.visibility == "hidden" for each in named):
            return True
        is_about_an_npc = "subject" in event and not (event["subject"] and named[0] and state.is_hero(named[0]))
        if is_about_an_npc and event["type"] not in ("turn_started", "turn_ended"):
            return True
    return False


def _objectives_named_in(event: dict[str, Any]) -> list[str]:
    if event["type"] == "encounter_ended":
        return [each["name"] for each in event.get("objectives", ())]
    is_about_one = event["type"].startswith("objective_") or event["type"] == "called" or event.get("deed") == "work_on"
    return [event["name"]] if is_about_one and "name" in event else []


def _is_unknown(objective_name: str, state: State) -> bool:
    return not any(each.name == objective_name and not each.terms.secret for each in state.objectives.values())


def is_a_call(told: list[Event]) -> bool:
    return any(event["type"] == "called" for event in told)


def _as_dicts(events: list[Event]) -> list[dict[str, Any]]:
    return cast("list[dict[str, Any]]", events)

"""Which facts of an event reach the players. Whatever the table below does not list stays with the GM."""

from typing import Any, NamedTuple, cast

from energy_protocol.events import Event, Who
from energy_table.rules.model.state import State
from energy_table.views.viewpoint import Sight, sight


class Disclosure(NamedTuple):
    """This lists an event's fields by how much of its subject the players must see.

    Below the level `needs`, the whole event is withheld.
    """

    public: str = ""
    energy: str = ""
    everything: str = ""
    needs: Sight = Sight.PRESENCE

    def fields(self, level: Sight) -> list[str]:
        return " ".join((self.public, self.energy, self.everything)[:level]).split()


_PLAIN = Disclosure()
_SCENE = Disclosure("name amount kind needed by_gm scenery")
_EFFECT = Disclosure("effect label by_gm")
_RULED = Disclosure("allow modifier success")
_DISCLOSED: dict[str, Disclosure] = {
    "seat_joined": Disclosure("name"),
    "seat_removed": Disclosure("name"),
    "hero_joined": Disclosure("name"),
    "hero_claimed": Disclosure("name player"),
    "hero_given": Disclosure("name player"),
    "hero_released": Disclosure("name player"),
    "hero_taken_back": Disclosure("name player"),
    "record_changed": Disclosure("name cause changes item unspent"),
    "grew": Disclosure("name gains renamed"),
    "scene_started": Disclosure("number"),
    "scene_staged": Disclosure("name number people text"),
    "stage_cleared": Disclosure("name"),
    "person_entered": Disclosure("name"),
    "person_left": Disclosure("name"),
    "session_closed": Disclosure("number"),
    "previously_shown": Disclosure("session"),
    "scenario_started": Disclosure("number"),
    "challenge_asked": Disclosure("title names skills"),
    "challenge_proposed": Disclosure("title name means"),
    "challenge_proposal_accepted": Disclosure("title name means"),
    "challenge_proposal_declined": Disclosure("title name means"),
    "complication_marked": Disclosure("name complication marked"),
    "challenge_answered": Disclosure("title names"),
    "challenge_cancelled": Disclosure("title names"),
    "challenge_settled": Disclosure("title name score outcome difficulty opponent character"),
    "challenge_paid": Disclosure(energy="reserve"),
    "said": Disclosure("name text whisper to side"),
    "called": Disclosure("kind targets name"),
    "handout_shown": Disclosure("handout name text image face to by"),
    "handout_taken_back": Disclosure("handout name"),
    "handout_put_away": Disclosure("handout name"),
    "settings_changed": Disclosure("settings"),
    "rewound": Disclosure("time"),
    "encounter_started": Disclosure("fight"),
    "encounter_ended": Disclosure("outcome objectives rescues"),
    "entrance_shown": Disclosure("line"),
    "vigour_carried_over": _PLAIN,
    "map_opened": _PLAIN,
    "map_closed": _PLAIN,
    "map_laid_out": _PLAIN,
    "map_put_away": _PLAIN,
    "round_started": Disclosure("round"),
    "phase_started": Disclosure("phase"),
    "terrain_changed": _SCENE,
    "objective_added": _SCENE,
    "objective_changed": _SCENE,
    "objective_removed": _SCENE,
    "objective_amended": Disclosure("name"),
    "objective_unlocked": Disclosure("name"),
    "objective_missed": Disclosure("name text defeat"),
    "hazard_stopped": Disclosure("name"),
    "combatant_added": _PLAIN,
    "combatant_removed": _PLAIN,
    "turn_started": _PLAIN,
    "turn_ended": _PLAIN,
    "turn_taken": _PLAIN,
    "interrupted": _PLAIN,
    "wait_dropped": _PLAIN,
    "knocked_out": Disclosure("destroyed"),
    "got_up": _PLAIN,
    "wounded": _PLAIN,
    "placed": _PLAIN,
    "took_position": _PLAIN,
    "rule_waived": _PLAIN,
    "copy_appeared": _PLAIN,
    "copy_vanished": _PLAIN,
    "asked_again": Disclosure(needs=Sight.EVERYTHING),
    "sheet_opened": Disclosure("name open"),
    "pooled": Disclosure(needs=Sight.ENERGY, energy="reserve"),  # Who chips in shows whose reserve fell short.
    "wound_shared": Disclosure(everything="vigour"),
    "revealed": Disclosure("visibility appears"),
    "status_changed": Disclosure("status value"),
    "moved": Disclosure("metres"),
    "pushed": Disclosure("metres"),
    "wall_met": Disclosure("name"),
    "effect_started": _EFFECT,
    "effect_ended": _EFFECT,
    "stress_spent": Disclosure("on stress power category"),
    "waited": Disclosure(energy="reserve"),
    "wait_kept": Disclosure(energy="reserve"),
    "energy_received": Disclosure("gained", "reserve"),
    "recovered": Disclosure(energy="reserve", needs=Sight.ENERGY),
    "reserve_adjusted": Disclosure(energy="reserve", needs=Sight.ENERGY),
    "defence_adjusted": Disclosure(energy="defence", needs=Sight.ENERGY),
    "defence_worn": Disclosure(energy="defence", needs=Sight.ENERGY),
    "defence_spared": Disclosure(needs=Sight.EVERYTHING),
    "defence_raised": Disclosure(energy="targets power working reserve defence", needs=Sight.ENERGY),
    "defence_extended": Disclosure("targets", "power working fee reserve defence"),
    "healed": Disclosure(everything="vigour"),
    "vigour_adjusted": Disclosure(everything="vigour", needs=Sight.EVERYTHING),
    "action_declared": Disclosure(
        "deed targets strength power name effect manner crossing scenery already_out", "working fee reserve"
    ),
    "action_countered": Disclosure("strength deed"),
    "action_lost": Disclosure("cause"),
    "action_amended": _RULED,
    "next_action_ruled": _RULED,
    "defence_ruled": Disclosure(everything="modifier opposed"),
    "answered": Disclosure(everything="answer"),
    "interposed": Disclosure("targets"),
    "attack_resolved": Disclosure("strength outcome attacker", everything="against carried damage vigour"),
}
_FIELDS = {
    kind: {level: rule.fields(level) for level in Sight if level >= rule.needs} for kind, rule in _DISCLOSED.items()
}
_FROM_THE_UNSEEN = ("deed", "targets", "strength", "effect", "manner")
_OF_THE_PAYER = ("working", "fee", "reserve")


def for_players(events: list[Event], before: State, after: State) -> list[Event]:
    """Visibility is read from the state after the command, or from the one before for a combatant that has left."""

    def level(who: Who) -> Sight:
        combatant = after.combatants.get(who["id"]) or before.combatants[who["id"]]
        return sight("player", combatant)

    told = []
    if any(event["type"] == "attack_resolved" for event in events):  # Its working already shows the answers.
        events = [event for event in events if event["type"] != "answered"]
    for event in cast("list[dict[str, Any]]", events):
        if "secret" in event:
            continue
        subject = event.get("subject")
        how_much = level(subject) if subject else Sight.EVERYTHING
        targets = [who for who in event["targets"] if level(who)] if "targets" in event else []
        fields: tuple[str, ...] | list[str] | None = _FIELDS.get(event["type"], {}).get(how_much)
        if event["type"] == "action_declared" and not (subject and how_much):
            is_open = "scenery" in event and "manner" in event
            fields = (fields or _FROM_THE_UNSEEN) if targets or is_open else None
        if event["type"] == "action_countered" and event["deed"] == "duplicate" and how_much < Sight.ENERGY:
            continue
        if fields is None and "payer" in event and how_much:
            fields = ("targets",)
        if fields is None or (event["type"] in ("interposed", "defence_extended") and not targets):
            continue
        public = {"type": event["type"]}
        if "subject" in event:
            public["subject"] = subject if how_much else None
        for name in fields:
            if name in event:
                public[name] = targets if name == "targets" else event[name]
        if event["type"] == "challenge_settled" and after.characters[event["character"]].kind != "hero":
            public["score"] = {**event["score"], "terms": []}  # They come from a sheet that only its borrower reads.
        if "attacker" in public and not level(event["attacker"]):
            del public["attacker"]
        if event.get("deed") == "duplicate" and "payer" not in event and how_much < Sight.ENERGY:
            del public["strength"]
        if "payer" in event:
            public = {name: value for name, value in public.items() if name not in _OF_THE_PAYER}
            if how_much and (of_payer := level(event["payer"])):
                shown = ("payer", *_OF_THE_PAYER) if of_payer >= Sight.ENERGY else ("payer",)
                public |= {name: event[name] for name in shown if name in event}
        told.append(cast(Event, public))
    return told
